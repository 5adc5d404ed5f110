// The place of psyz's DMA registers. Pocketport has no Psyz_DmaWrite, and this header is here only
// so that including it works. The SDK's own calls do that job:
//
//     SpuSetTransferStartAddr(0x1010);
//     SpuWrite(samples, size);
//     SpuIsTransferCompleted(SPU_TRANSFER_WAIT);
//     LoadImage(&area, pixels);
//     DrawSync(0);
#ifndef PSYZ_DMA_H
#define PSYZ_DMA_H
#endif
