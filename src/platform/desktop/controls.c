#include "platform/desktop/controls.h"

#include "base/bits.h"

// Keys go by their place on the keyboard, and are named here as on a US one.
static const uint16_t key_buttons[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_UP] = PP_BUTTON_UP,
    [SDL_SCANCODE_DOWN] = PP_BUTTON_DOWN,
    [SDL_SCANCODE_LEFT] = PP_BUTTON_LEFT,
    [SDL_SCANCODE_RIGHT] = PP_BUTTON_RIGHT,
    [SDL_SCANCODE_Z] = PP_BUTTON_CROSS,
    [SDL_SCANCODE_SPACE] = PP_BUTTON_CROSS,
    [SDL_SCANCODE_X] = PP_BUTTON_SQUARE,
    [SDL_SCANCODE_C] = PP_BUTTON_CIRCLE,
    [SDL_SCANCODE_V] = PP_BUTTON_TRIANGLE,
    [SDL_SCANCODE_A] = PP_BUTTON_L1,
    [SDL_SCANCODE_S] = PP_BUTTON_R1,
    [SDL_SCANCODE_Q] = PP_BUTTON_L2,
    [SDL_SCANCODE_W] = PP_BUTTON_R2,
    [SDL_SCANCODE_1] = PP_BUTTON_L3,
    [SDL_SCANCODE_2] = PP_BUTTON_R3,
    [SDL_SCANCODE_RETURN] = PP_BUTTON_START,
    [SDL_SCANCODE_BACKSPACE] = PP_BUTTON_SELECT,
};

static const uint16_t controller_buttons[SDL_CONTROLLER_BUTTON_MAX] = {
    [SDL_CONTROLLER_BUTTON_DPAD_UP] = PP_BUTTON_UP,
    [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = PP_BUTTON_DOWN,
    [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = PP_BUTTON_LEFT,
    [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = PP_BUTTON_RIGHT,
    [SDL_CONTROLLER_BUTTON_A] = PP_BUTTON_CROSS,
    [SDL_CONTROLLER_BUTTON_B] = PP_BUTTON_CIRCLE,
    [SDL_CONTROLLER_BUTTON_X] = PP_BUTTON_SQUARE,
    [SDL_CONTROLLER_BUTTON_Y] = PP_BUTTON_TRIANGLE,
    [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = PP_BUTTON_L1,
    [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = PP_BUTTON_R1,
    [SDL_CONTROLLER_BUTTON_LEFTSTICK] = PP_BUTTON_L3,
    [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = PP_BUTTON_R3,
    [SDL_CONTROLLER_BUTTON_START] = PP_BUTTON_START,
    [SDL_CONTROLLER_BUTTON_BACK] = PP_BUTTON_SELECT,
};

// Of an axis that runs to 32767. Without the dead zone, a stick at rest would fill a recording.
enum { DEAD_ZONE = 2560, TRIGGER_PULLED = 8192 };

// The motors are told again every frame, so they stop by themselves if the game hangs.
enum { RUMBLE_MILLISECONDS = 250 };

static void fill_ports(pp_controls *controls) {
    for (int port = 0; port < PP_PAD_PORTS; port++) {
        SDL_GameController **controller = &controls->ports[port].controller;
        if (*controller && !SDL_GameControllerGetAttached(*controller)) {
            SDL_GameControllerClose(*controller);
            *controller = NULL;
        }
        for (int device = 0; !*controller && device < SDL_NumJoysticks(); device++) {
            if (!SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) &&
                SDL_IsGameController(device))
                *controller = SDL_GameControllerOpen(device);
        }
    }
}

static void note_tap(pp_controls *controls, const SDL_ControllerButtonEvent *event) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(event->which);
    for (pp_controls_port *port = controls->ports; port < controls->ports + PP_PAD_PORTS; port++) {
        if (controller && port->controller == controller &&
            event->button < PP_COUNT(controller_buttons))
            port->tapped |= controller_buttons[event->button];
    }
}

void pp_controls_handle(pp_controls *controls, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        if (!event->key.repeat) {
            controls->held[event->key.keysym.scancode] = true;
            controls->ports[0].tapped |= key_buttons[event->key.keysym.scancode];
        }
        break;
    case SDL_KEYUP:
        controls->held[event->key.keysym.scancode] = false;
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        note_tap(controls, &event->cbutton);
        break;
    case SDL_CONTROLLERDEVICEADDED:
    case SDL_CONTROLLERDEVICEREMOVED:
        fill_ports(controls);
        break;
    default:
        break;
    }
}

static uint8_t read_axis(SDL_GameController *controller, SDL_GameControllerAxis axis) {
    int value = SDL_GameControllerGetAxis(controller, axis);
    return SDL_abs(value) < DEAD_ZONE ? PP_STICK_CENTRE : (uint8_t)((value + 32768) >> 8);
}

static void add_controller(SDL_GameController *controller, pp_pad *pad) {
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        if (SDL_GameControllerGetButton(controller, button))
            pad->buttons |= controller_buttons[button];
    }
    if (SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT) > TRIGGER_PULLED)
        pad->buttons |= PP_BUTTON_L2;
    if (SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > TRIGGER_PULLED)
        pad->buttons |= PP_BUTTON_R2;
    pad->left = (pp_stick){read_axis(controller, SDL_CONTROLLER_AXIS_LEFTX),
                           read_axis(controller, SDL_CONTROLLER_AXIS_LEFTY)};
    pad->right = (pp_stick){read_axis(controller, SDL_CONTROLLER_AXIS_RIGHTX),
                            read_axis(controller, SDL_CONTROLLER_AXIS_RIGHTY)};
}

static void push_axis(bool to_low, bool to_high, uint8_t *axis) {
    if (to_low != to_high)
        *axis = to_low ? 0 : UINT8_MAX;
}

static void add_keyboard(const bool *held, pp_pad *pad) {
    for (int key = 0; key < SDL_NUM_SCANCODES; key++) {
        if (held[key])
            pad->buttons |= key_buttons[key];
    }
    push_axis(held[SDL_SCANCODE_J], held[SDL_SCANCODE_L], &pad->left.x);
    push_axis(held[SDL_SCANCODE_I], held[SDL_SCANCODE_K], &pad->left.y);
    push_axis(held[SDL_SCANCODE_F], held[SDL_SCANCODE_H], &pad->right.x);
    push_axis(held[SDL_SCANCODE_T], held[SDL_SCANCODE_G], &pad->right.y);
}

// A real pad rocks, so no game expects both of a pair.
static uint16_t cancel_opposites(uint16_t buttons, uint16_t pair) {
    return (buttons & pair) == pair ? buttons & ~pair : buttons;
}

static void turn_motors(pp_controls_port *port) {
    bool rumbling = port->small_motor || port->large_motor;
    if (rumbling || port->rumbling)
        SDL_GameControllerRumble(port->controller, port->large_motor * 257, port->small_motor * 257,
                                 RUMBLE_MILLISECONDS);
    port->rumbling = rumbling;
}

pp_pad pp_controls_read(pp_controls *controls, int port) {
    pp_controls_port *source = &controls->ports[port];
    pp_pad pad = pp_pad_at_rest(port == 0 || source->controller);
    if (pad.connected)
        pad.buttons = source->tapped;
    source->tapped = 0;
    if (source->controller) {
        add_controller(source->controller, &pad);
        turn_motors(source);
    }
    if (port == 0)
        add_keyboard(controls->held, &pad);
    pad.buttons = cancel_opposites(pad.buttons, PP_BUTTON_LEFT | PP_BUTTON_RIGHT);
    pad.buttons = cancel_opposites(pad.buttons, PP_BUTTON_UP | PP_BUTTON_DOWN);
    return pad;
}

void pp_controls_close(pp_controls *controls) {
    for (int port = 0; port < PP_PAD_PORTS; port++) {
        if (controls->ports[port].controller)
            SDL_GameControllerClose(controls->ports[port].controller);
        controls->ports[port].controller = NULL;
    }
}
