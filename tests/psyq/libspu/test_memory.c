// libspu's transfers, its heap and its interrupt.
#include "ear.h"

#include <libapi.h>
#include <libspu.h>
#include <string.h>

enum { FIRST_FREE = 0x1010, ROOM_SIZE = 0x26C0, HALL_SIZE = 0xADE0 };

static char records[SPU_MALLOC_RECSIZ * 5];
static int calls;

static void count_call(void) {
    calls++;
}

static int start(void **state) {
    (void)state;
    SpuInit();
    calls = 0;
    return 0;
}

static void assert_holds(u_long address, const char *bytes, size_t size) {
    u_char got[32];
    SpuSetTransferStartAddr(address);
    assert_int_equal(SpuRead(got, size), size);
    assert_memory_equal(got, bytes, size);
}

TEST(what_is_written_is_read_back) {
    assert_int_equal(SpuSetTransferStartAddr(0x3001), 0x3008);
    assert_int_equal(SpuSetTransferStartAddr(0x1000), 0);
    assert_int_equal(SpuSetTransferStartAddr(0x80000), 0);
    assert_int_equal(SpuWritePartly((const u_char *)"abcdefgh", 8), 8);
    assert_int_equal(SpuGetTransferStartAddr(), 0x3010);
    assert_int_equal(SpuWrite((const u_char *)"ijklmnop", 8), 8);
    SpuWrite0(2);
    assert_holds(0x3008, "abcdefgh\0\0klmnop", 16);
}

TEST(a_transfer_by_dma_takes_time_and_then_calls_back) {
    pp_cycles began = pp_console_now();
    assert_null(SpuSetTransferCallback(count_call));
    SpuWrite0(10000);
    assert_int_equal(SpuIsTransferCompleted(SPU_TRANSFER_PEEK), 0);
    assert_int_equal(calls, 0);
    assert_int_equal(SpuIsTransferCompleted(SPU_TRANSFER_WAIT), 1);
    assert_int_equal(calls, 1);
    assert_int_equal(pp_console_now() - began, 16 * 10000);
    assert_int_equal(SpuSetTransMode(SpuTransByIO), SpuGetTransferMode() | SPU_TRANSFER_BY_IO);
    SpuWrite0(10000);
    assert_int_equal(SpuIsTransferCompleted(SPU_TRANSFER_PEEK), 1);
    assert_int_equal(calls, 1);
}

TEST(with_no_callback_a_transfer_delivers_its_event) {
    long event = OpenEvent(HwSPU, EvSpCOMP, EvMdNOINTR, NULL);
    EnableEvent(event);
    SpuSetTransferCallback(count_call);
    SpuQuit();
    SpuSetTransferMode(SPU_TRANSFER_BY_DMA);
    SpuWrite0(1000);
    assert_false(TestEvent(event));
    pass_samples(30);
    assert_true(TestEvent(event));
    assert_int_equal(calls, 0);
    CloseEvent(event);
}

TEST(the_heap_gives_the_first_gap_that_fits) {
    assert_int_equal(SpuMalloc(8), -1);
    assert_int_equal(SpuInitMalloc(4, records), 4);
    assert_int_equal(SpuMalloc(100), FIRST_FREE);
    assert_int_equal(SpuMalloc(8), FIRST_FREE + 104);
    assert_int_equal(SpuMallocWithStartAddr(FIRST_FREE + 96, 16), -1);
    assert_int_equal(SpuMallocWithStartAddr(0x2000, 16), 0x2000);
    SpuFree(FIRST_FREE);
    assert_int_equal(SpuMalloc(0x7F000), -1);
    assert_int_equal(SpuMalloc(0x1000), 0x2010);
    assert_int_equal(SpuMalloc(104), FIRST_FREE);
    assert_int_equal(SpuMalloc(8), -1); // a fifth block
}

TEST(the_heap_and_the_reverb_keep_out_of_each_others_way) {
    SpuInitMalloc(4, records);
    SpuSetReverbModeType(SPU_REV_MODE_ROOM);
    assert_int_equal(SpuReserveReverbWorkArea(SPU_ON), SPU_ON);
    assert_int_equal(SpuMalloc(0x80000 - ROOM_SIZE - FIRST_FREE + 1), -1);
    assert_int_equal(SpuMalloc(0x80000 - ROOM_SIZE - FIRST_FREE), FIRST_FREE);
    assert_int_equal(SpuSetReverbModeType(SPU_REV_MODE_HALL), SPU_ERROR);
    assert_int_equal(SpuClearReverbWorkArea(SPU_REV_MODE_HALL), SPU_ERROR);
    SpuReserveReverbWorkArea(SPU_OFF);
    assert_int_equal(SpuIsReverbWorkAreaReserved(SPU_DIAG), SPU_ON);
    assert_int_equal(SpuMalloc(8), 0x80000 - ROOM_SIZE);
    assert_int_equal(SpuSetReverb(SPU_ON), SPU_OFF);
}

TEST(clearing_a_work_area_clears_no_more) {
    SpuSetTransferStartAddr(0x80000 - HALL_SIZE - 8);
    SpuWrite((const u_char *)"abcdefghij", 10);
    assert_int_equal(SpuClearReverbWorkArea(SPU_REV_MODE_HALL), SPU_SUCCESS);
    assert_holds(0x80000 - HALL_SIZE - 8, "abcdefgh\0\0", 10);
}

TEST(the_interrupt_comes_once_when_a_voice_reaches_its_address) {
    SpuSetTransferStartAddr(0x4000);
    SpuWrite0(0x1000);
    SpuSetVoiceStartAddr(0, 0x4000);
    SpuSetVoicePitch(0, 0x1000);
    assert_null(SpuSetIRQCallback(count_call));
    assert_int_equal(SpuSetIRQAddr(0x4000 + 100 * 16), 0x4000 + 100 * 16);
    SpuSetIRQ(SPU_ON);
    for (int pass = 1; pass <= 3; pass++) {
        SpuSetKey(SPU_ON, SPU_0CH);
        pass_samples(100 * 28 - 10);
        assert_int_equal(calls, pass == 1 ? 0 : 1);
        pass_samples(45);
        assert_int_equal(calls, pass == 3 ? 2 : 1);
        if (pass == 2)
            SpuSetIRQ(SPU_RESET);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(what_is_written_is_read_back, start),
        cmocka_unit_test_setup(a_transfer_by_dma_takes_time_and_then_calls_back, start),
        cmocka_unit_test_setup(with_no_callback_a_transfer_delivers_its_event, start),
        cmocka_unit_test_setup(the_heap_gives_the_first_gap_that_fits, start),
        cmocka_unit_test_setup(the_heap_and_the_reverb_keep_out_of_each_others_way, start),
        cmocka_unit_test_setup(clearing_a_work_area_clears_no_more, start),
        cmocka_unit_test_setup(the_interrupt_comes_once_when_a_voice_reaches_its_address, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
