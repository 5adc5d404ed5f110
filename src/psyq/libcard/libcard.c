// The BIOS's card driver: one request at a time on each port, answered by events.
#include <kernel.h>
#include <libcard.h>

#include "psyq/libcard/cards.h"

typedef struct port {
    pp_alarm answer; // first, so that the alarm leads to its port
    pp_card_status work, outcome;
    int channel;
    uint32_t hardware_event, software_event; // the second is 0 for a sector's request
    int fd;                                  // or 0
} port;

static port ports[PP_CARD_PORTS];
static bool stopped, new_card_allowed;
static int answered_channel;

// The console takes two frames for each sector. Nobody misses that wait, but games need some time
// to pass between a request and its event.
pp_cycles pp_card_duration(size_t size) {
    return (pp_cycles)PP_CLOCK_HZ / 60 * (1 + size / PP_CARD_BLOCK_SIZE);
}

static void answer(pp_alarm *alarm) {
    port *at = (port *)alarm;
    if (stopped) {
        pp_alarm_after(alarm, pp_card_duration(0));
        return;
    }
    answered_channel = at->channel;
    pp_event_post(HwCARD, at->hardware_event);
    if (at->software_event)
        pp_event_post(SwCARD, at->software_event);
    if (at->fd)
        pp_event_post((uint32_t)at->fd, at->software_event);
}

static port *port_of(long channel) {
    return channel >= 0 && channel >> 4 < PP_CARD_PORTS ? &ports[channel >> 4] : NULL;
}

static long begin(long channel, pp_card_status work, uint32_t hardware_event,
                  uint32_t software_event) {
    port *at = port_of(channel);
    at->work = work;
    at->outcome = hardware_event == EvSpIOE      ? PP_CARD_READY
                  : hardware_event == EvSpTIMOUT ? PP_CARD_TIMED_OUT
                                                 : PP_CARD_FAILED;
    at->channel = (int)channel;
    at->hardware_event = hardware_event;
    at->software_event = software_event;
    at->fd = 0;
    at->answer.ring = answer;
    pp_alarm_after(&at->answer, pp_card_duration(0));
    return 1;
}

void pp_card_announce(int channel, pp_card_status work, size_t size, bool ok, int fd) {
    uint32_t event = ok ? EvSpIOE : EvSpERROR;
    begin(channel, work, event, event);
    port_of(channel)->fd = fd;
    pp_alarm_after(&port_of(channel)->answer, pp_card_duration(size));
}

// Games repeat a refused request in a loop, so time must pass.
static bool takes_request(long channel) {
    pp_console_poll();
    return port_of(channel) && !port_of(channel)->answer.set;
}

static uint32_t greeting(const pp_card *card, bool new_allowed) {
    return !card ? EvSpTIMOUT : card->is_new && !new_allowed ? EvSpNEW : EvSpIOE;
}

void InitCARD(long share_with_pads) {
    (void)share_with_pads; // pads and cards share no wire here
    for (int i = 0; i < PP_CARD_PORTS; i++) {
        pp_alarm_cancel(&ports[i].answer);
        ports[i].outcome = PP_CARD_READY;
    }
    stopped = true;
}

long StartCARD(void) {
    stopped = false;
    return 1;
}

long StopCARD(void) {
    stopped = true;
    pp_cards_settle();
    return 1;
}

void _bu_init(void) {
    pp_cards_format_unasked = false;
    for (int i = 0; i < PP_CARD_PORTS; i++) {
        pp_card *card = pp_card_at(i << 4);
        if (card)
            card->is_new = false;
    }
}

long _card_info(long channel) {
    if (!takes_request(channel))
        return 0;
    uint32_t event = greeting(pp_card_at(channel), false);
    return begin(channel, PP_CARD_ASKING, event, event);
}

long _card_load(long channel) {
    if (!takes_request(channel))
        return 0;
    pp_card *card = pp_card_at(channel);
    uint32_t event = greeting(card, false);
    if (event != EvSpIOE)
        return begin(channel, PP_CARD_READING, event, event);
    pp_save_list list;
    if (!pp_card_mount(card))
        event = EvSpNEW;
    else if (pp_card_saves(card, &list) != PP_CARD_OK)
        event = EvSpERROR;
    return begin(channel, PP_CARD_READING, EvSpIOE, event);
}

void _new_card(void) {
    new_card_allowed = true;
}

long _card_read(long channel, long sector, unsigned char *data) {
    if (!takes_request(channel) || sector < 0 || sector >= PP_CARD_SECTORS)
        return 0;
    pp_card *card = pp_card_at(channel);
    uint32_t event = greeting(card, new_card_allowed);
    new_card_allowed = false;
    if (event == EvSpIOE && !pp_card_read_sector(card, (int)sector, data))
        event = EvSpERROR;
    return begin(channel, PP_CARD_READING, event, 0);
}

// The test sector is written from address 0, which only the console can read.
long _card_write(long channel, long sector, unsigned char *data) {
    bool is_test = sector == PP_CARD_TEST_SECTOR;
    if (!takes_request(channel) || sector < 0 || sector >= PP_CARD_SECTORS || (!data && !is_test))
        return 0;
    pp_card *card = pp_card_at(channel);
    uint32_t event = greeting(card, new_card_allowed);
    new_card_allowed = false;
    if (event == EvSpIOE) {
        card->is_new = false;
        if (data && !pp_card_write_sector(card, (int)sector, data))
            event = EvSpERROR;
    }
    return begin(channel, PP_CARD_WRITING, event, 0);
}

long _card_clear(long channel) {
    _new_card();
    return _card_write(channel, PP_CARD_TEST_SECTOR, NULL);
}

long _card_status(long port_number) {
    pp_console_poll();
    if (port_number < 0 || port_number >= PP_CARD_PORTS)
        return PP_CARD_TIMED_OUT;
    const port *at = &ports[port_number];
    return at->answer.set ? at->work : at->outcome ? at->outcome : PP_CARD_READY;
}

long _card_wait(long port_number) {
    while (!(_card_status(port_number) & PP_CARD_READY))
        pp_console_idle();
    return _card_status(port_number);
}

unsigned long _card_chan(void) {
    return (unsigned long)answered_channel;
}

long _card_format(long channel) {
    pp_card *card = pp_card_at(channel);
    return card && pp_card_erase_all(card) == PP_CARD_OK;
}

long _card_auto(long on) {
    long was = pp_cards_format_unasked;
    pp_cards_format_unasked = on != 0;
    return was;
}
