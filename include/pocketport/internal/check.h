// Where the SDK calls the checking build. The SDK's own macros need this: it is no part of the API,
// and may change in any release.
#ifndef POCKETPORT_INTERNAL_CHECK_H
#define POCKETPORT_INTERNAL_CHECK_H

#ifdef POCKETPORT_CHECKS
#define PP_CHECK(call) (call)
#else
#define PP_CHECK(call) ((void)0)
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Each is called before the work that it names, and ends the program if that would break a rule.
void pp_check_add(const void *entry, const void *first, const void *last);
void pp_check_clear_table(const void *table, int count);
void pp_check_draw_list(const void *start);
void pp_check_draw_packet(const void *packet);
void pp_check_upload(const void *rect, const void *pixels);
void pp_check_download(const void *rect, const void *pixels);
void pp_check_move(const void *rect, int x, int y);

// These two follow a store to a tag's link or length.
void pp_check_linked(const void *packet);
void pp_check_sized(const void *packet);

struct pp_stage;
void pp_check_stage_changed(const struct pp_stage *stage);
void pp_check_declare_pool(const void *start, __SIZE_TYPE__ size);

#ifdef __cplusplus
}
#endif

#endif
