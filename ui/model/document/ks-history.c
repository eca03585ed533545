#include "ui/model/document/ks-history.h"

#include "solver/board/ks-locks.h"
#include "ui/model/document/ks-patch.h"

/* A step holds the version, before or after, that the pack does not, so undo and redo both swap.
 */
typedef struct
{
  guint64 revision; /* of the pack once the step is done */
  gsize size;
  guint position;
  KsPatch *locks_patch; /* NULL, or for the locks beside the patch that follows */
  KsPatch *patch;       /* for the board at the position; if NULL, entries are exchanged: */
  GPtrArray *entries;   /* these, */
  guint n_in_pack;      /* for so many of the pack's */
  KsPack *texts;        /* If not NULL, all but its entries is exchanged with the pack's. */
  guint shown_before;
  guint shown_after;
} Step;

struct KsHistory
{
  KsPack *pack;
  GArray *steps;
  guint n_done;
  gsize size;
  guint64 first_revision; /* of the pack before the oldest step */
};

static guint64
new_revision (void)
{
  static guint64 last;

  return ++last;
}

static void
clear_step (Step *step)
{
  g_clear_pointer (&step->patch, ks_patch_free);
  g_clear_pointer (&step->locks_patch, ks_patch_free);
  g_clear_pointer (&step->entries, g_ptr_array_unref);
  g_clear_pointer (&step->texts, ks_pack_free);
}

KsHistory *
ks_history_new (KsPack *pack)
{
  KsHistory *self = g_new0 (KsHistory, 1);

  self->pack = pack;
  self->first_revision = new_revision ();
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  g_array_set_clear_func (self->steps, (GDestroyNotify) clear_step);

  return self;
}

void
ks_history_free (KsHistory *self)
{
  ks_pack_free (self->pack);
  g_array_unref (self->steps);
  g_free (self);
}

const KsPack *
ks_history_get_pack (const KsHistory *self)
{
  return self->pack;
}

guint64
ks_history_get_revision (const KsHistory *self)
{
  return self->n_done > 0 ? g_array_index (self->steps, Step, self->n_done - 1).revision
                          : self->first_revision;
}

gsize
ks_history_get_size (const KsHistory *self)
{
  return self->size;
}

static KsEntry *
copy_entry (const KsEntry *entry, const KsBoard *board, const KsBoard *locks)
{
  KsEntry fields = *entry;

  fields.locks = (KsBoard *) locks;

  return ks_entry_with_board (&fields, board);
}

static KsSplice
put_board (KsPack *pack, guint position, const KsBoard *board, const KsBoard *locks)
{
  g_autoptr (KsEntry) previous = pack->entries->pdata[position];

  pack->entries->pdata[position] = copy_entry (previous, board, locks);

  return (KsSplice){ position, 1, 1, position };
}

static KsSplice
exchange_entries (KsPack *pack, Step *step)
{
  g_autoptr (GPtrArray) incoming = step->entries;
  KsSplice splice = { step->position, step->n_in_pack, incoming->len, 0 };

  step->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_entry_unref);
  step->n_in_pack = splice.n_added;

  for (guint i = 0; i < splice.n_removed; i++)
    g_ptr_array_add (step->entries, ks_entry_ref (ks_pack_get (pack, splice.position + i)));
  g_ptr_array_remove_range (pack->entries, splice.position, splice.n_removed);
  for (guint i = 0; i < splice.n_added; i++)
    g_ptr_array_insert (pack->entries, (int) (splice.position + i),
                        ks_entry_ref (incoming->pdata[i]));

  return splice;
}

static void
exchange_texts (KsPack *a, KsPack *b)
{
  KsPack was_a = *a;
  KsPack was_b = *b;

  *a = was_b;
  *b = was_a;
  a->entries = was_a.entries;
  b->entries = was_b.entries;
}

static KsPack *
copy_texts (const KsPack *pack)
{
  KsPack *texts = ks_pack_copy (pack);

  g_ptr_array_set_size (texts->entries, 0);

  return texts;
}

static KsSplice
apply_patches (KsPack *pack, const Step *step)
{
  const KsEntry *entry = ks_pack_get (pack, step->position);
  g_autoptr (KsBoard) board = ks_patch_apply (step->patch, entry->board);
  g_autoptr (KsBoard) locks = NULL;

  if (step->locks_patch != NULL)
    {
      g_autoptr (KsBoard) before = ks_locks_ref_or_new (entry->locks, board);

      locks = ks_patch_apply (step->locks_patch, before);
    }

  return put_board (pack, step->position, board, locks ?: entry->locks);
}

static KsSplice
exchange (KsPack *pack, Step *step, guint shown)
{
  KsSplice splice;

  if (step->patch != NULL)
    return apply_patches (pack, step);

  if (step->texts != NULL)
    exchange_texts (pack, step->texts);

  splice = exchange_entries (pack, step);
  splice.shown = shown;

  return splice;
}

static gsize
measure_text (const char *text)
{
  return text != NULL ? strlen (text) + 1 : 0;
}

static gsize
measure_step (const Step *step)
{
  gsize size = sizeof *step;

  if (step->texts != NULL)
    size += measure_text (step->texts->title) + measure_text (step->texts->opening_comments) +
            measure_text (step->texts->closing_comments);

  if (step->locks_patch != NULL)
    size += ks_patch_get_size (step->locks_patch);
  if (step->patch != NULL)
    return size + ks_patch_get_size (step->patch);

  for (guint i = 0; i < step->entries->len; i++)
    {
      const KsEntry *entry = step->entries->pdata[i];

      size += sizeof *entry + sizeof *entry->board +
              sizeof (KsTile) * entry->board->rows * entry->board->columns *
                  (entry->locks != NULL ? 2 : 1) +
              measure_text (entry->title) + measure_text (entry->author) +
              measure_text (entry->notes) + measure_text (entry->comments);
    }

  return size;
}

/* Counts the latest step, once it is done, and drops the oldest to make room for it. */
static void
limit_size (KsHistory *self)
{
  Step *latest = &g_array_index (self->steps, Step, self->n_done - 1);
  guint n_dropped = 0;

  latest->size = measure_step (latest);
  self->size += latest->size;
  while (self->size > KS_HISTORY_MAX_SIZE && n_dropped + 1 < self->n_done)
    {
      const Step *oldest = &g_array_index (self->steps, Step, n_dropped++);

      self->size -= oldest->size;
      self->first_revision = oldest->revision;
    }

  g_array_remove_range (self->steps, 0, n_dropped);
  self->n_done -= n_dropped;
}

static Step *
add_step (KsHistory *self, Step step)
{
  step.revision = step.revision ?: new_revision ();
  for (guint i = self->n_done; i < self->steps->len; i++)
    self->size -= g_array_index (self->steps, Step, i).size;
  g_array_set_size (self->steps, self->n_done);
  g_array_append_val (self->steps, step);

  return &g_array_index (self->steps, Step, self->n_done++);
}

static Step *
add_splice (KsHistory *self, KsSplice splice, const KsEntry *const *added, guint shown_before)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_entry_unref);

  for (guint i = 0; i < splice.n_added; i++)
    g_ptr_array_add (entries, ks_entry_ref (added[i]));

  return add_step (self, (Step){ .position = splice.position,
                                 .entries = entries,
                                 .n_in_pack = splice.n_removed,
                                 .shown_before = shown_before,
                                 .shown_after = splice.shown });
}

static KsSplice
do_splice (KsHistory *self, Step *step)
{
  KsSplice splice = exchange (self->pack, step, step->shown_after);

  limit_size (self);

  return splice;
}

KsSplice
ks_history_splice (KsHistory *self, KsSplice splice, const KsEntry *const *added,
                   guint shown_before)
{
  return do_splice (self, add_splice (self, splice, added, shown_before));
}

KsSplice
ks_history_set_pack (KsHistory *self, const KsPack *pack, guint shown)
{
  guint count = ks_pack_count (pack);
  KsSplice splice = { 0, ks_pack_count (self->pack), count, MIN (shown, count - 1) };
  Step *step;

  /* Boards that stay, before and after those that change, take no room in the history. */
  if (splice.n_removed == count)
    {
      guint first = 0;
      guint last = count - 1;

      while (first < shown && ks_pack_get (pack, first) == ks_pack_get (self->pack, first))
        first++;
      while (last > shown && ks_pack_get (pack, last) == ks_pack_get (self->pack, last))
        last--;
      splice = (KsSplice){ first, last - first + 1, last - first + 1, shown };
    }

  step = add_splice (self, splice, (const KsEntry *const *) pack->entries->pdata + splice.position,
                     shown);
  step->texts = copy_texts (pack);

  return do_splice (self, step);
}

static KsPatch *
new_locks_patch (const KsEntry *entry, const KsBoard *locks)
{
  g_autoptr (KsBoard) before = ks_locks_ref_or_new (entry->locks, entry->board);
  g_autoptr (KsBoard) after = ks_locks_ref_or_new (locks, entry->board);

  return ks_patch_new (before, after);
}

KsSplice
ks_history_set_board (KsHistory *self, guint position, const KsBoard *board, const KsBoard *locks)
{
  const KsEntry *previous = ks_pack_get (self->pack, position);
  Step step = { .position = position };

  if (!ks_board_same_shape (previous->board, board))
    {
      g_autoptr (KsEntry) entry = copy_entry (previous, board, locks);

      return ks_history_splice (self, (KsSplice){ position, 1, 1, position },
                                (const KsEntry *[]){ entry }, position);
    }

  step.patch = ks_patch_new (previous->board, board);
  if (locks != previous->locks)
    step.locks_patch = new_locks_patch (previous, locks);
  if (ks_board_equal (previous->board, board))
    step.revision = ks_history_get_revision (self);
  add_step (self, step);
  limit_size (self);

  return put_board (self->pack, position, board, locks);
}

gboolean
ks_history_can_undo (const KsHistory *self)
{
  return self->n_done > 0;
}

gboolean
ks_history_can_redo (const KsHistory *self)
{
  return self->n_done < self->steps->len;
}

KsSplice
ks_history_undo (KsHistory *self)
{
  Step *step = &g_array_index (self->steps, Step, --self->n_done);

  return exchange (self->pack, step, step->shown_before);
}

KsSplice
ks_history_redo (KsHistory *self)
{
  Step *step = &g_array_index (self->steps, Step, self->n_done++);

  return exchange (self->pack, step, step->shown_after);
}
