/* The parts of the manual pages and shell completions that come from the program's own records. */
#pragma once

void write_subcommands(void);
void write_options(void);
void write_keys(void);
void write_commands(void);
void write_sheet_keys(void);

void write_bash_cases(void);
void write_zsh_cases(void);
void write_zsh_subcommands(void);
void write_fish_lines(void);

void write_view_types(void);
