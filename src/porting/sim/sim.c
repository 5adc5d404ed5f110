#include "porting/sim/sim.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/wav.h"
#include "platform/audio.h"
#include "platform/desktop/interrupt.h"
#include "porting/sim/fault.h"
#include "porting/sim/feed.h"

enum { KB = 1024, STUCK_SECONDS = 20, CHANNELS = 2 };

static bool check_size(const pp_sim *sim, pp_error *error) {
    uint32_t sram = pp_sim_program_sram(&sim->program), psram = pp_sim_program_psram(&sim->program);
    bool in_sram = sram > PP_STATIC_SRAM_BYTES;
    if (sim->setup.allow_oversize || (!in_sram && psram <= PP_PSRAM_BYTES))
        return true;
    uint32_t over = in_sram ? sram - PP_STATIC_SRAM_BYTES : psram - PP_PSRAM_BYTES;
    return pp_fail(error, "it is %u KB over in %s; see `pocketport budget`",
                   (unsigned)(over + KB - 1) / KB, in_sram ? "SRAM" : "PSRAM");
}

static void write_wav_header(pp_sim *sim, uint64_t frames) {
    uint8_t header[PP_WAV_HEADER_SIZE];
    pp_wav_header(header, CHANNELS, PP_AUDIO_RATE, frames, 0);
    fwrite(header, 1, sizeof header, sim->audio.stream);
}

static bool prepare(pp_sim *sim, pp_error *error) {
    const pp_sim_setup *setup = &sim->setup;
    const pp_settings *settings = setup->settings;
    if (!pp_sim_program_open(&sim->program, setup->program, error) ||
        !pp_qemu_open(&sim->qemu, error))
        return false;
    pp_ledger *ledger = sim->qemu.ledger;
    if (!check_size(sim, error) || !pp_sim_program_describe(&sim->program, ledger, error))
        return pp_fail_in(error, "%s", setup->program);
    ledger->cores = setup->cores ? (unsigned)setup->cores : setup->dump ? 1 : 2;
    ledger->cache_kb = setup->cache_kb ? (unsigned)setup->cache_kb : PP_DATA_CACHE_KB;
    ledger->line_bytes = setup->line_bytes ? (unsigned)setup->line_bytes : PP_DATA_LINE_BYTES;
    ledger->stuck_after = setup->dump ? UINT64_MAX / 2 : (uint64_t)STUCK_SECONDS * PP_LX7_HZ;
    sim->files.output = setup->output_to_stderr ? STDERR_FILENO : 0;
    if (setup->dump)
        pp_cursor_seek(&setup->dump->next, setup->dump->first_packet);
    if ((settings->script && !pp_script_read(&sim->script, settings->script, error)) ||
        !pp_sim_panel_open(&sim->panel, setup->panel, !setup->dump && !setup->without_model,
                           error) ||
        !pp_capture_open(&sim->capture, settings, error) ||
        (settings->options.audio && !pp_output_open(&sim->audio, settings->options.audio, error)))
        return false;
    if (sim->audio.stream)
        write_wav_header(sim, PP_WAV_UNKNOWN_FRAMES);
    return true;
}

pp_sim *pp_sim_open(const pp_sim_setup *setup, pp_error *error) {
    pp_sim *sim = calloc(1, sizeof *sim);
    if (sim) {
        sim->setup = *setup;
        sim->bytes = malloc(PP_SIM_MAX_BYTES + 1);
    }
    if (!sim || !sim->bytes)
        pp_error_set(error, "out of memory");
    else if (prepare(sim, error))
        return sim;
    pp_sim_close(sim);
    return NULL;
}

void pp_sim_close(pp_sim *sim) {
    if (!sim)
        return;
    pp_error unused;
    pp_qemu_close(&sim->qemu);
    pp_capture_close(&sim->capture, false, &unused);
    pp_output_discard(&sim->audio);
    pp_sim_files_close(&sim->files);
    pp_script_free(&sim->script);
    pp_sim_program_close(&sim->program);
    free(sim->bytes);
    free(sim);
}

static pp_sim_reply give(pp_sim *sim, const void *bytes, size_t size) {
    memcpy(sim->bytes, bytes, size);
    return (pp_sim_reply){0, (uint32_t)size};
}

static pp_sim_reply give_input(pp_sim *sim) {
    const pp_settings *settings = sim->setup.settings;
    pp_script_step step = pp_script_play(&sim->script, sim->frames);
    pp_sim_input input = {
        .quit = step.quit || pp_interrupt_pending() || pp_capture_compared_all(&sim->capture) ||
                (settings->frames && (long)sim->frames >= settings->frames),
        .wants_rows = settings->hashes || settings->compare || settings->screenshot_count > 0,
        .wants_vram = sim->setup.vram != NULL,
        .has_two_cores = sim->qemu.ledger->cores == 2};
    memcpy(input.pads, step.pads, sizeof input.pads);
    return give(sim, &input, sizeof input);
}

static pp_sim_reply give_option(pp_sim *sim, int32_t option) {
    const pp_run_options *options = &sim->setup.settings->options;
    const char *texts[PP_SIM_OPTIONS] = {[PP_SIM_KERNEL] = options->kernel,
                                         [PP_SIM_AUDIO_FILE] = options->audio,
                                         [PP_SIM_DISC] = options->disc,
                                         [PP_SIM_SAVES] = options->saves,
                                         [PP_SIM_PROGRAM] = sim->setup.beside ? sim->setup.beside
                                                                              : sim->setup.program};
    const char *text = option >= 0 && option < PP_SIM_OPTIONS ? texts[option] : NULL;
    return text ? give(sim, text, strlen(text) + 1) : (pp_sim_reply){-1, 0};
}

static bool garbled(pp_error *error) {
    return pp_fail(error, "the board sent a request that makes no sense, so the game has probably "
                          "written over the kit's memory; try its checking build");
}

static void show_progress(const pp_sim *sim) {
    enum { EVERY = 30 };
    if (sim->frames % EVERY == 0 && isatty(STDERR_FILENO))
        fprintf(stderr, "frame %u\r", (unsigned)sim->frames);
}

static bool present(pp_sim *sim, const pp_sim_request *request, pp_error *error) {
    const int32_t *given = request->arguments;
    pp_picture picture = {.vram = (const uint16_t *)(void *)sim->bytes,
                          .width = given[0],
                          .height = given[1],
                          .true_colour = given[2],
                          .blank = given[3] || request->size == 0};
    if (picture.width < 1 || picture.width > PP_PICTURE_MAX_WIDTH || picture.height < 1 ||
        picture.height > PP_PICTURE_MAX_HEIGHT)
        return garbled(error);
    picture.stride = pp_sim_row_size(picture.width, picture.true_colour) / sizeof(uint16_t);

    // A game's first frame is its start-up. Frames before a dump's "trace begin" are not sent.
    long skipped = sim->setup.skip || sim->setup.dump ? sim->setup.skip : 1;
    if (++sim->frames == skipped)
        pp_sim_measure_start(&sim->measure, sim->qemu.ledger);
    else if (sim->frames > skipped)
        pp_sim_measure_frame(&sim->measure, sim->qemu.ledger, sim->frames);
    if (sim->frames == skipped)
        pp_sim_panel_start_counting(&sim->panel);
    show_progress(sim);
    return pp_sim_panel_blank(&sim->panel, sim->frames, error) &&
           pp_capture_picture(&sim->capture, sim->frames, &picture, error);
}

static bool answer(pp_sim *sim, const pp_sim_request *request, pp_sim_reply *reply,
                   pp_error *error) {
    const int32_t *given = request->arguments;
    switch (request->call) {
    case PP_SIM_HELLO:
        *reply = give_input(sim);
        return given[0] == PP_SIM_PROTOCOL ||
               pp_fail(error, "it was built with another release of Pocketport");
    case PP_SIM_OPTION:
        *reply = give_option(sim, given[0]);
        return true;
    case PP_SIM_PRESENT:
        if (!present(sim, request, error))
            return false;
        *reply = give_input(sim);
        return true;
    case PP_SIM_PANEL: {
        pp_sim_panel_setup panel = pp_sim_panel_describe(&sim->panel);
        *reply = give(sim, &panel, sizeof panel);
        return true;
    }
    case PP_SIM_AUDIO:
        if (sim->audio.stream)
            sim->audio_frames +=
                fwrite(sim->bytes, CHANNELS * sizeof(int16_t),
                       request->size / CHANNELS / sizeof(int16_t), sim->audio.stream);
        return true;
    case PP_SIM_PACKETS:
        reply->size = (uint32_t)pp_sim_feed(sim, (uint32_t)given[0]);
        return true;
    case PP_SIM_VRAM:
        sim->has_vram = true;
        return !sim->setup.vram || pp_file_write(sim->setup.vram, sim->bytes, request->size, error);
    case PP_SIM_EXCEPTION:
        return pp_sim_explain_exception(sim, given, error);
    case PP_SIM_EXIT:
        sim->ended = true;
        sim->status = given[0] & 0xFF;
        return true;
    default:
        *reply = pp_sim_files_serve(&sim->files, request, sim->bytes);
        return true;
    }
}

static bool serve(pp_sim *sim, pp_error *error) {
    pp_qemu *qemu = &sim->qemu;
    pp_sim_request request;
    while (!sim->ended && fread(&request, sizeof request, 1, qemu->requests) == 1) {
        if (request.size > PP_SIM_MAX_BYTES)
            return garbled(error);
        if (fread(sim->bytes, 1, request.size, qemu->requests) < request.size)
            break;
        sim->bytes[request.size] = 0;
        if (request.call == PP_SIM_WIRE || request.call == PP_SIM_SHOWN) {
            pp_sim_panel_take(&sim->panel, &request, sim->bytes);
            continue;
        }
        pp_sim_reply reply = {0};
        if (!answer(sim, &request, &reply, error))
            return false;
        if (sim->ended)
            break;
        fwrite(&reply, sizeof reply, 1, qemu->replies);
        fwrite(sim->bytes, 1, reply.size, qemu->replies);
        fflush(qemu->replies);
    }
    return sim->ended || pp_sim_explain_stop(sim, error);
}

static bool finish(pp_sim *sim, pp_error *error) {
    if (sim->setup.dump && sim->frames == 0) // all of it is one frame
        pp_sim_measure_frame(&sim->measure, sim->qemu.ledger, 1);
    if (sim->status != 0)
        return true;
    if (sim->setup.vram && !sim->has_vram)
        return pp_fail(error, "%s: the game ended before its first frame", sim->setup.vram);
    if (sim->audio.stream && fseek(sim->audio.stream, 0, SEEK_SET) == 0)
        write_wav_header(sim, sim->audio_frames);
    return pp_sim_panel_check_end(&sim->panel, sim->frames, error) &&
           pp_capture_check_end(&sim->capture, error) &&
           (!sim->audio.stream || pp_output_commit(&sim->audio, error));
}

bool pp_sim_play(pp_sim *sim, pp_error *error) {
    void (*before)(int) = signal(SIGPIPE, SIG_IGN);
    bool ok =
        pp_qemu_start(&sim->qemu, sim->program.descriptor, !sim->setup.without_model, error) &&
        serve(sim, error) && finish(sim, error);
    pp_qemu_stop(&sim->qemu);
    signal(SIGPIPE, before);
    pp_error later;
    return pp_capture_close(&sim->capture, sim->frames > 0, ok ? error : &later) && ok;
}
