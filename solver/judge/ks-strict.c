/* The size line comes before the letters that tell the puzzle, so the text goes to the
 * validator of every judge at once. */

#include "solver/judge/ks-strict.h"

#include "solver/judge/ks-validator.h"
#include "solver/ks-error.h"
#include "solver/text/ks-reader.h"

#include <glib/gi18n-lib.h>

#define BLOCK_SIZE 65536

gboolean
ks_strict_check_has_judge (const KsRules *rules, GError **error)
{
  if (rules->judge.name == NULL)
    g_set_error (error, KS_ERROR, KS_ERROR_OUTSIDE_JUDGE, _ ("The puzzle “%s” has no judge"),
                 rules->name);

  return rules->judge.name != NULL;
}

/* Keeps the first BLOCK_SIZE bytes in @head. */
static gboolean
feed_all (GArray *validators, GInputStream *stream, GString *head, GCancellable *cancellable,
          GError **error)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);

  for (gboolean wants_more = TRUE; wants_more;)
    {
      gssize size = g_input_stream_read (stream, block, BLOCK_SIZE, cancellable, error);

      if (size < 0)
        return FALSE;

      g_string_append_len (head, block, MIN (size, BLOCK_SIZE - (gssize) head->len));
      wants_more = FALSE;
      for (guint i = 0; i < validators->len; i++)
        {
          KsValidator *validator = &g_array_index (validators, KsValidator, i);

          if (size == 0)
            ks_validator_end (validator);
          else if (ks_validator_feed (validator, block, size))
            wants_more = TRUE;
        }
    }

  return TRUE;
}

/* Whether the text is more likely meant for the judge of @a than for that of @b. */
static gboolean
fits_better (const KsValidator *a, const KsValidator *b)
{
  if (a->error == NULL || b->error == NULL)
    return b->error != NULL;
  if (a->is_other_puzzle != b->is_other_puzzle)
    return b->is_other_puzzle;

  return a->n_bytes > b->n_bytes;
}

/* The rules that a refused text defines in its first block, or NULL. Only a comment is a reason to
 * read the rest of that block, which may have to be waited for. */
static const KsRules *
find_defined_rules (GString *head, GInputStream *rest, GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = NULL;
  gsize n_kept = head->len;
  gsize n_read = 0;

  if (memchr (head->str, '#', n_kept) == NULL)
    return NULL;

  g_string_set_size (head, BLOCK_SIZE);
  g_input_stream_read_all (rest, head->str + n_kept, BLOCK_SIZE - n_kept, &n_read, cancellable,
                           NULL);
  stream = g_memory_input_stream_new_from_data (head->str, (gssize) (n_kept + n_read), NULL);

  return ks_read_first_rules (stream, NULL, cancellable, NULL);
}

const KsRules *
ks_strict_check_stream (GInputStream *stream, const KsRules *rules, GCancellable *cancellable,
                        GError **error)
{
  g_autoptr (GArray) validators = g_array_new (FALSE, FALSE, sizeof (KsValidator));
  g_autoptr (GString) head = g_string_new (NULL);
  const KsRules *defined;
  KsValidator *best;

  if (rules != NULL && !ks_strict_check_has_judge (rules, error))
    return NULL;

  g_array_set_clear_func (validators, (GDestroyNotify) ks_validator_clear);
  for (int i = 0; i < ks_rules_count (); i++)
    if (rules == NULL || rules == ks_rules_get (i))
      {
        KsValidator validator = ks_validator_begin (ks_rules_get (i));

        g_array_append_val (validators, validator);
      }
  if (!feed_all (validators, stream, head, cancellable, error))
    return NULL;

  best = &g_array_index (validators, KsValidator, 0);
  for (guint i = 1; i < validators->len; i++)
    if (fits_better (&g_array_index (validators, KsValidator, i), best))
      best = &g_array_index (validators, KsValidator, i);
  if (best->error == NULL)
    return best->rules;

  defined = find_defined_rules (head, stream, cancellable);
  if (defined == NULL || ks_strict_check_has_judge (defined, error))
    g_propagate_error (error, g_steal_pointer (&best->error));

  return NULL;
}

const KsRules *
ks_strict_check_bytes (GBytes *bytes, const KsRules *rules, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return ks_strict_check_stream (stream, rules, NULL, error);
}
