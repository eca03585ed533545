/* The size line comes before the letters that tell the puzzle, so the text goes to the
 * validator of every judge at once. */

#include "solver/judge/ks-strict.h"

#include "solver/judge/ks-validator.h"

#define BLOCK_SIZE 65536

static gboolean
feed_all (GArray *validators, GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autofree char *block = g_malloc (BLOCK_SIZE);

  for (gboolean wants_more = TRUE; wants_more;)
    {
      gssize size = g_input_stream_read (stream, block, BLOCK_SIZE, cancellable, error);

      if (size < 0)
        return FALSE;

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

const KsRules *
ks_strict_check_stream (GInputStream *stream, const KsRules *rules, GCancellable *cancellable,
                        GError **error)
{
  g_autoptr (GArray) validators = g_array_new (FALSE, FALSE, sizeof (KsValidator));
  KsValidator *best;

  g_array_set_clear_func (validators, (GDestroyNotify) ks_validator_clear);
  for (int i = 0; i < ks_rules_count (); i++)
    if (rules == NULL || rules == ks_rules_get (i))
      {
        KsValidator validator = ks_validator_begin (ks_rules_get (i));

        g_array_append_val (validators, validator);
      }
  if (!feed_all (validators, stream, cancellable, error))
    return NULL;

  best = &g_array_index (validators, KsValidator, 0);
  for (guint i = 1; i < validators->len; i++)
    if (fits_better (&g_array_index (validators, KsValidator, i), best))
      best = &g_array_index (validators, KsValidator, i);
  if (best->error == NULL)
    return best->rules;

  g_propagate_error (error, g_steal_pointer (&best->error));

  return NULL;
}

const KsRules *
ks_strict_check_bytes (GBytes *bytes, const KsRules *rules, GError **error)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_bytes (bytes);

  return ks_strict_check_stream (stream, rules, NULL, error);
}
