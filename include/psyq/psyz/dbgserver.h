// psyz's HTTP server for tools, which Pocketport does not have. `pocketport run` takes input
// scripts and writes screenshots, hashes and dumps instead.
//
//     int port = Psyz_DebugServer(0);
//     if (port < 0)
//         WARNF("no debug server");
//     play();
//     Psyz_DebugServerStop();
#ifndef PSYZ_DBGSERVER_H
#define PSYZ_DBGSERVER_H

#ifdef __cplusplus
extern "C" {
#endif

// Says that it is not supported, and gives -1.
int Psyz_DebugServer(int port);
void Psyz_DebugServerStop(void);

#ifdef __cplusplus
}
#endif

#endif
