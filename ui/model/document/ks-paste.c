#include "ui/model/document/ks-paste.h"

#include "solver/text/ks-played.h"
#include "solver/text/ks-text-error.h"

static gboolean
is_further_on (const GError *error, const GError *other)
{
  const KsTextPlace *a = ks_text_error_get_place (error);
  const KsTextPlace *b = ks_text_error_get_place (other);

  return a != NULL && b != NULL && (a->line != b->line ? a->line > b->line : a->column > b->column);
}

static gboolean
has_game (const KsPack *pack)
{
  guint position;
  g_autoptr (KsRoute) game = ks_pack_read_game (pack, &position);

  return game != NULL;
}

KsLoaded *
ks_load_pasted (GBytes *text, const KsRules *rules, GCancellable *cancellable, GError **error)
{
  g_autoptr (KsLoaded) as_file = NULL;
  g_autoptr (GError) file_error = NULL;
  g_autoptr (GError) rules_error = NULL;
  KsLoaded *under_rules;

  if (rules->is_built_in)
    return ks_load_bytes (text, rules, cancellable, error);

  /* In a saved pack of mixed rules, or below a game, the knight's and the tank's boards name none.
   */
  as_file = ks_load_bytes (text, NULL, cancellable, &file_error);
  if (as_file != NULL && (ks_pack_has_user_rules (as_file->pack) || has_game (as_file->pack)))
    return g_steal_pointer (&as_file);

  under_rules = ks_load_bytes (text, rules, cancellable, &rules_error);
  if (under_rules != NULL)
    return under_rules;

  /* The reading that got further is the one that was meant. */
  if (as_file == NULL)
    g_propagate_error (error, is_further_on (file_error, rules_error)
                                  ? g_steal_pointer (&file_error)
                                  : g_steal_pointer (&rules_error));

  return g_steal_pointer (&as_file);
}
