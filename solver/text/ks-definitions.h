/* The rule sets that a text names and defines, and which of them its next board has. */

#pragma once

#include "solver/rules/ks-rules.h"
#include "solver/text/ks-lines.h"

typedef struct KsDefinitions KsDefinitions;

/* If @outside is a user's rules, the text may name them, and they are those of every board that
 * names none. It may be NULL. */
KsDefinitions *ks_definitions_new (const KsRules *outside, GPtrArray *warnings);
void ks_definitions_free (KsDefinitions *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KsDefinitions, ks_definitions_free)

/* The built-in rules that a text means by @name, in any case, or NULL. */
const KsRules *ks_definitions_find_built_in (const char *name);

/* Notes "# rules: @name", below which a definition may follow. Here and below, a @comment is the
 * text after the '#'. */
void ks_definitions_begin (KsDefinitions *self, const char *name, const KsCursor *comment);

/* Whether @comment is the next line of that definition. */
gboolean ks_definitions_is_continued_by (const KsDefinitions *self, const KsCursor *comment);
gboolean ks_definitions_add_line (KsDefinitions *self, const KsCursor *comment, GError **error);

/* Ends the definition, if one has begun, and refuses it or its name. @comment is the free comment
 * that ends it, or NULL. Built-in rules are never refused. */
gboolean ks_definitions_end (KsDefinitions *self, const KsCursor *comment, GError **error);

/* Warns if the free @comment seems meant for the definition above it, which is whole without it. */
void ks_definitions_warn_of_stray_line (KsDefinitions *self, const KsCursor *comment);

/* Whether a comment names the next board's rules. */
gboolean ks_definitions_has_name (const KsDefinitions *self);

/* Whether the next board has a user's rules. This is known before their definition ends. */
gboolean ks_definitions_expects_user_board (const KsDefinitions *self);

/* The next board's rules, or NULL if its letters must tell. */
const KsRules *ks_definitions_get_rules (const KsDefinitions *self);

/* That board has been read. */
void ks_definitions_pass_board (KsDefinitions *self);

/* The rules that the text has defined and no board has had, in the order of the text. */
GPtrArray *ks_definitions_list_unused (const KsDefinitions *self);

/* The first rules that the text has defined, or NULL. */
const KsRules *ks_definitions_get_first (const KsDefinitions *self);

/* Adds to @error, which refused a board that names no rules, how to name those of an earlier one.
 */
void ks_definitions_suggest_name (const KsDefinitions *self, GError *error);
