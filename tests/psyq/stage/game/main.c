// A game of two rooms and a sword. It needs no test library, so that any compiler can build it.
#include <pocketport/stage.h>
#include <psyq/psyz/module.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)

int visits_to_all, last_stopped;
int also_in_the_game = 7;

static void expect(int holds, const char *condition, int line) {
    if (!holds) {
        printf("line %d: not so: %s\n", line, condition);
        exit(1);
    }
}

static report visit(const char *room) {
    void (*entry)(report *) = pp_stage_symbol(room, "Visit");
    EXPECT(entry != NULL);
    report seen;
    entry(&seen);
    return seen;
}

static int is_fresh(report seen, int hit_points) {
    return seen.hit_points == hit_points && seen.visits == 0 && seen.tentative == 0 &&
           seen.calls == 10;
}

static void each_stage_uses_its_own_names(void) {
    EXPECT(pp_stage_load("cellar"));
    report seen = visit("cellar");
    EXPECT(strcmp(seen.name, "cellar") == 0 && seen.collision == 1);
    EXPECT(is_fresh(seen, 100) && seen.also_in_the_game == 101);
    EXPECT(pp_stage_load("tower"));
    seen = visit("tower");
    EXPECT(strcmp(seen.name, "tower") == 0 && seen.collision == 2);
    EXPECT(is_fresh(seen, 200) && seen.also_in_the_game == 201);
    EXPECT(also_in_the_game == 7 && visits_to_all == 2);
}

static void a_stage_keeps_its_state_until_it_is_loaded_again(void) {
    EXPECT(pp_stage_load("cellar") && is_fresh(visit("cellar"), 100));
    report seen = visit("cellar");
    EXPECT(seen.visits == 1 && seen.tentative == 1 && seen.calls == 11);
    EXPECT(*(int *)pp_stage_symbol("cellar", "hit_points") == 98);
    EXPECT(pp_stage_load("cellar") && is_fresh(visit("cellar"), 100));
}

static void a_slot_holds_one_stage_and_leaves_the_others_alone(void) {
    EXPECT(pp_stage_load("cellar") && pp_stage_load("sword-1"));
    EXPECT(CountSwings() == 1 && pp_stage_is_loaded("cellar"));
    EXPECT(pp_stage_load("tower") && CountSwings() == 2);
    EXPECT(!pp_stage_is_loaded("cellar") && !pp_stage_symbol("cellar", "Visit"));
    pp_stage_unload("cellar");
    EXPECT(pp_stage_is_loaded("tower") && pp_stage_is_loaded("sword-1"));
    pp_stage_unload("tower");
    EXPECT(!pp_stage_is_loaded("tower"));
    EXPECT(pp_stage_load("sword-1") && CountSwings() == 1);
}

static void only_the_listed_entries_are_found(void) {
    EXPECT(pp_stage_load("sword-1") && pp_stage_symbol("sword-1", "swings"));
    EXPECT(!pp_stage_symbol("sword-1", "unlisted") && !pp_stage_symbol("sword-1", NULL));
}

static void an_unknown_name_changes_nothing(void) {
    EXPECT(pp_stage_load("tower"));
    EXPECT(!pp_stage_load("attic") && !pp_stage_load(NULL) && !pp_stage_is_loaded("attic"));
    EXPECT(!Psyz_ModuleOpen("attic", NULL) && !Psyz_ModuleOpen(NULL, NULL));
    EXPECT(pp_stage_is_loaded("tower"));
}

static void a_module_is_started_fresh_and_stopped_once(void) {
    report seen;
    PsyzModule first = Psyz_ModuleOpen("cellar", &seen);
    EXPECT(first && is_fresh(seen, 100) && last_stopped == 0);
    Psyz_ModuleClose(first);
    EXPECT(last_stopped == 100 && !pp_stage_is_loaded("cellar"));

    PsyzModule second = Psyz_ModuleOpen("overlays/cellar", &seen);
    last_stopped = 0;
    Psyz_ModuleClose(first);
    Psyz_ModuleClose(0);
    EXPECT(second && is_fresh(seen, 100) && last_stopped == 0 && pp_stage_is_loaded("cellar"));

    EXPECT(Psyz_ModuleOpen("tower", &seen) && is_fresh(seen, 200) && last_stopped == 100);
    EXPECT(!Psyz_ModuleOpen("sword-1", NULL));
}

int main(void) {
    EXPECT(!pp_stage_is_loaded("cellar"));
    each_stage_uses_its_own_names();
    a_stage_keeps_its_state_until_it_is_loaded_again();
    a_slot_holds_one_stage_and_leaves_the_others_alone();
    only_the_listed_entries_are_found();
    an_unknown_name_changes_nothing();
    a_module_is_started_fresh_and_stopped_once();
    puts("all is well");
    return 0;
}
