#include "platform/desktop/window.h"

#include <unistd.h>

#include "base/bits.h"
#include "platform/desktop/leaks.h"
#include "platform/desktop/overlay.h"
#include "platform/desktop/subsystems.h"
#include "platform/run/snapshot.h"

enum { SUBSYSTEMS = SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER };
enum { DEFAULT_SCALE = 4, TITLE_BAR = 40 };

// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
static bool start_sdl(pp_error *error) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); // cross is the bottom button
    if (!pp_sdl_start(SUBSYSTEMS))
        return pp_fail(error, "%s", SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    if (!unseen || SDL_getenv("SDL_VIDEODRIVER"))
        return true;
    pp_sdl_stop(SUBSYSTEMS);
    return pp_fail(error, "there is no display");
}

static int scale_for_display(int width) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return DEFAULT_SCALE;
    int fits = pp_min(room.w / width, (room.h - TITLE_BAR) / PP_SCREEN_HEIGHT);
    return pp_clamp(fits, 1, DEFAULT_SCALE);
}

// Waiting for the monitor prevents tearing, but a slow one would hold the game back.
static Uint32 renderer_flags(SDL_Window *handle) {
    SDL_DisplayMode mode;
    bool fast = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle), &mode) == 0 &&
                mode.refresh_rate >= 60;
    return fast ? SDL_RENDERER_PRESENTVSYNC : 0;
}

static void set_fullscreen(pp_window *window, bool on) {
    SDL_SetWindowFullscreen(window->handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_ShowCursor(!on);
}

static Uint32 ask_for_opengl(void) {
    SDL_SetHint(SDL_HINT_OPENGL_ES_DRIVER,
                "1"); // since its functions are linked, and not looked up
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    for (SDL_GLattr size = SDL_GL_RED_SIZE; size <= SDL_GL_BLUE_SIZE; size++)
        SDL_GL_SetAttribute(size, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    return SDL_WINDOW_OPENGL;
}

static bool start_drawing(pp_window *window) {
    Uint32 flags = renderer_flags(window->handle);
    if (!window->pane)
        return (window->screen.renderer = SDL_CreateRenderer(window->handle, -1, flags));
    window->context = SDL_GL_CreateContext(window->handle);
    if (window->context)
        SDL_GL_SetSwapInterval(flags != 0);
    return window->context;
}

static bool create(pp_window *window, const pp_settings *settings, const char *title,
                   pp_error *error) {
    int width = window->pane ? PP_PANE_WIDTH : PP_SCREEN_WIDTH;
    int scale = settings->scale ? (int)settings->scale : scale_for_display(width);
    window->handle = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      width * scale, PP_SCREEN_HEIGHT * scale,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                          (window->pane ? ask_for_opengl() : 0));
    if (!window->handle) {
        pp_error_set(error, "%s", SDL_GetError());
        pp_sdl_stop(SUBSYSTEMS);
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, PP_SCREEN_WIDTH, PP_SCREEN_HEIGHT);
    SDL_StopTextInput(); // or an input method would take the keys
    if (!start_drawing(window))
        return pp_fail(error, "%s", SDL_GetError());
    if (settings->fullscreen)
        set_fullscreen(window, true);
    return true;
}

bool pp_window_open(pp_window *window, const pp_settings *settings, const char *title,
                    pp_error *error) {
    pp_watch_for_leaks(false);
    bool ok = start_sdl(error) && create(window, settings, title, error);
    pp_watch_for_leaks(true);
    if (ok)
        return true;
    pp_window_close(window);
    pp_error cause = *error;
    return pp_fail(error,
                   "cannot open a window: %s. To run without one, use `pocketport run "
                   "--headless` or set POCKETPORT_HEADLESS=1",
                   cause.message);
}

static void save_screenshot(pp_sight sight) {
    char path[32];
    int number = 0;
    do
        snprintf(path, sizeof path, "screenshot-%03d.png", ++number);
    while (access(path, F_OK) == 0);
    pp_error error;
    if (pp_snapshot_save_sight(sight, path, &error))
        pp_platform_log("saved %s", path);
    else
        pp_platform_warn("%s", error.message);
}

// False if the key is the game's.
static bool take_key(pp_window *window, SDL_Keysym key, const pp_picture *picture) {
    if (key.sym == SDLK_ESCAPE)
        window->close_wanted = true;
    else if (key.sym == SDLK_F3)
        window->overlay = !window->overlay;
    else if (key.sym == SDLK_F11 || (key.sym == SDLK_RETURN && key.mod & KMOD_ALT))
        set_fullscreen(window, !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN));
    else if (key.sym == SDLK_F12)
        save_screenshot((pp_sight){picture, window->pane});
    else
        return false;
    return true;
}

static void take_events(pp_window *window, const pp_picture *picture) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
        if (event.type == SDL_QUIT)
            window->close_wanted = true;
        else if (event.type == SDL_RENDER_DEVICE_RESET)
            pp_screen_forget(&window->screen);
        else if (!pressed || !take_key(window, event.key.keysym, picture))
            pp_controls_handle(&window->controls, &event);
    }
}

static bool draw_pane(pp_window *window, pp_error *error) {
    SDL_GL_GetDrawableSize(window->handle, &window->pane->width, &window->pane->height);
    if (!window->pane->draw(window->pane, error))
        return false;
    SDL_GL_SwapWindow(window->handle);
    return true;
}

static bool draw(pp_window *window, const pp_picture *picture, pp_error *error) {
    SDL_Renderer *renderer = window->screen.renderer;
    if (window->pane)
        return draw_pane(window, error);
    if (!pp_screen_draw(&window->screen, picture))
        return pp_fail(error, "cannot draw in the window: %s", SDL_GetError());
    int height;
    if (window->overlay && SDL_GetRendererOutputSize(renderer, NULL, &height) == 0)
        pp_overlay_draw(renderer, &window->pacer, 1 + height / (PP_SCREEN_HEIGHT * 3));
    SDL_RenderPresent(renderer);
    return true;
}

bool pp_window_present(pp_window *window, const pp_picture *picture, pp_refresh refresh,
                       pp_error *error) {
    int64_t now = pp_pacer_now();
    pp_pacer_frame_ready(&window->pacer, refresh, now);
    pp_watch_for_leaks(false);
    bool ok = pp_pacer_should_skip(&window->pacer, now) || draw(window, picture, error);
    pp_pacer_wait(&window->pacer);
    take_events(window, picture);
    pp_watch_for_leaks(true);
    return ok;
}

void pp_window_close(pp_window *window) {
    if (!window->handle)
        return;
    pp_controls_close(&window->controls);
    if (window->screen.renderer)
        SDL_DestroyRenderer(window->screen.renderer);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    SDL_DestroyWindow(window->handle);
    pp_sdl_stop(SUBSYSTEMS);
    *window = (pp_window){0};
}
