// psyz's modules, over stages. A module defines the last two functions, and its host calls the
// first two. `psyz_add_module` in CMake makes one, and so does `pocketport_add_stage`.
//
//     PsyzModule module = Psyz_ModuleOpen("cellar", &overlay);
//     if (module) {
//         overlay.update();
//         Psyz_ModuleClose(module);
//     }
#ifndef PSYZ_MODULE_H
#define PSYZ_MODULE_H

#ifdef __cplusplus
extern "C" {
#endif

// Zero is no module.
typedef unsigned int PsyzModule;

// Loads a stage afresh and passes `param` to its Psyz_ModuleStart. Folders before the name are
// ignored. A module that is open in the same slot is closed first.
PsyzModule Psyz_ModuleOpen(const char *name, void *param);
// Calls the module's Psyz_ModuleStop, if it has one, and unloads it. A closed module is left alone.
void Psyz_ModuleClose(PsyzModule module);

void Psyz_ModuleStart(void *param);
void Psyz_ModuleStop(void);

#ifdef __cplusplus
}
#endif

#endif
