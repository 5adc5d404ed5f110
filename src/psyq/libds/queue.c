// The queue of commands. It moves on from the drive's alarm, so it needs no help from the game.
#include <string.h>

#include "psyq/libds/ds.h"

enum { PACKET_STEPS = 4 };

// One command, or the several of a packet.
typedef struct job {
    int id, retries;
    struct {
        u_char code, parameters[4];
    } steps[PACKET_STEPS];
    int step_count;
    DslCB callback;
    void (*then)(const pp_cd_command *command);
} job;

typedef struct outcome {
    int id, state;
    u_char result[PP_CD_RESULT_SIZE];
    DslCB callback; // if it has yet to be called
} outcome;

static void tell(pp_interrupt *interrupt);

static struct {
    job jobs[DslMaxCOMMANDS];
    int job_count, step, last_id;
    bool sent, disowned; // the drive has a command of ours, and it has been flushed since
    outcome outcomes[DslMaxRESULTS];
    unsigned outcome_count, told;
    pp_interrupt ended;
} queue = {.ended.handle = tell};

static void tell(pp_interrupt *interrupt) {
    if (queue.outcome_count - queue.told > DslMaxRESULTS)
        queue.told = queue.outcome_count - DslMaxRESULTS;
    outcome news = queue.outcomes[queue.told++ % DslMaxRESULTS];
    if (queue.told != queue.outcome_count)
        pp_interrupt_raise(interrupt);
    if (news.callback)
        news.callback(news.state, news.result);
}

static void step_ended(const pp_cd_command *command);

static void send_step(void) {
    if (queue.sent || queue.job_count == 0)
        return;
    queue.sent = true;
    const job *first = &queue.jobs[0];
    pp_cd_send((pp_cd_command){.code = first->steps[queue.step].code, .then = step_ended},
               first->steps[queue.step].parameters);
}

static void end_job(const pp_cd_command *command) {
    job ended = queue.jobs[0];
    memmove(queue.jobs, queue.jobs + 1, --queue.job_count * sizeof *queue.jobs);
    queue.step = 0;
    outcome *news = &queue.outcomes[queue.outcome_count++ % DslMaxRESULTS];
    *news = (outcome){.id = ended.id, .state = command->state, .callback = ended.callback};
    pp_cd_give_result(news->result, command->result);
    pp_interrupt_raise(&queue.ended);
    if (ended.then)
        ended.then(command);
}

static void step_ended(const pp_cd_command *command) {
    job *first = &queue.jobs[0];
    queue.sent = false;
    if (queue.disowned) {
        queue.disowned = false;
    } else if (command->state == CdlDiskError && first->retries != 0) {
        first->retries -= first->retries > 0;
        queue.step = 0;
    } else if (command->state == CdlDiskError || ++queue.step == first->step_count) {
        end_job(command);
    }
    send_step();
}

int DsQueueLen(void) {
    int length = 0;
    pp_console_poll();
    for (int i = 0; i < queue.job_count; i++)
        length += queue.jobs[i].step_count;
    return length;
}

static void add_step(job *to, u_char code, const void *param) {
    to->steps[to->step_count].code = code;
    if (param)
        memcpy(to->steps[to->step_count].parameters, param, pp_cd_parameter_count(code));
    to->step_count++;
}

static int add_job(job *added) {
    if (DsQueueLen() + added->step_count > DslMaxCOMMANDS)
        return 0;
    added->id = queue.last_id = queue.last_id % INT32_MAX + 1;
    queue.jobs[queue.job_count++] = *added;
    send_step();
    return added->id;
}

int DsCommand(u_char com, u_char *param, DslCB cbsync, int count) {
    job added = {.retries = count, .callback = cbsync};
    if (!param && pp_cd_parameter_count(com) > 0)
        return 0;
    if (param && pp_cd_takes_place(com))
        add_step(&added, DslSetloc, param);
    add_step(&added, com, param);
    return add_job(&added);
}

int pp_ds_packet(u_char mode, const DslLOC *pos, u_char com, DslCB func, int count,
                 void (*then)(const pp_cd_command *command)) {
    if (!pos || !pp_cd_takes_place(com))
        return 0;
    job added = {.retries = count, .callback = func, .then = then};
    add_step(&added, DslPause, NULL);
    add_step(&added, DslSetmode, &mode);
    add_step(&added, DslSetloc, pos);
    add_step(&added, com, NULL);
    return add_job(&added);
}

int DsPacket(u_char mode, DslLOC *pos, u_char com, DslCB func, int count) {
    return pp_ds_packet(mode, pos, com, func, count, NULL);
}

int DsSync(int id, u_char *result) {
    pp_console_poll();
    for (int i = 0; i < queue.job_count; i++)
        if (queue.jobs[i].id == id)
            return DslNoIntr;
    for (unsigned age = 1; age <= DslMaxRESULTS && age <= queue.outcome_count; age++) {
        const outcome *kept = &queue.outcomes[(queue.outcome_count - age) % DslMaxRESULTS];
        if (kept->id == id || id == 0) {
            pp_cd_give_result(result, kept->result);
            return kept->state;
        }
    }
    return id == 0 && queue.job_count > 0 ? DslNoIntr : DslNoResult;
}

int DsControlF(u_char com, u_char *param) {
    return DsCommand(com, param, NULL, 0);
}

int DsControl(u_char com, u_char *param, u_char *result) {
    int id = DsControlF(com, param);
    if (id == 0)
        return 0;
    int state;
    while ((state = DsSync(id, result)) == DslNoIntr)
        pp_console_idle();
    return state == DslComplete;
}

int DsControlB(u_char com, u_char *param, u_char *result) {
    return DsControl(com, param, result);
}

void DsFlush(void) {
    for (int i = 0; i < queue.job_count; i++)
        if (queue.jobs[i].then == pp_cd_read_begun)
            pp_cd_read_abandon();
    queue.disowned = queue.sent;
    queue.job_count = queue.step = 0;
    queue.told = queue.outcome_count;
    pp_interrupt_cancel(&queue.ended);
}

int DsSystemStatus(void) {
    pp_console_poll();
    if (!pp_cd_reader())
        return DslNoCD;
    return queue.job_count > 0 || pp_cd_busy() ? DslBusy : DslReady;
}

void DsClose(void) {
    DsFlush();
    pp_ds_forget_ready_system();
    pp_cd_read_abandon();
    CdSyncCallback(NULL);
    CdReadyCallback(NULL);
    CdReadCallback(NULL);
}

int DsReset(void) {
    DsClose();
    return CdReset(0);
}

int DsInit(void) {
    DsClose();
    return CdReset(1);
}
