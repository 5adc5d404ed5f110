// A budget as tables for people, or as JSON.
#ifndef PP_PORTING_BUDGET_REPORT_H
#define PP_PORTING_BUDGET_REPORT_H

#include "porting/budget/placement.h"

typedef struct pp_budget_report {
    const pp_budget *budget;
    const pp_placement *placement; // or NULL
    size_t rows;                   // of each list of the largest
} pp_budget_report;

void pp_budget_print(const pp_budget_report *report, FILE *out);
bool pp_budget_print_json(const pp_budget_report *report, FILE *out, pp_error *error);

#endif
