#include "ui/model/document/ks-document.h"

#include "solver/board/ks-locks.h"
#include "ui/model/document/ks-history.h"
#include "ui/model/ks-property.h"
#include "ui/model/ks-signal.h"

struct _KsDocument
{
  GObject parent_instance;

  KsHistory *history;
  guint position;
  KsBoard *preview;
  KsLiveSolver *solver;
  const KsEntry *entry;
  const KsAnswer *answer;
};

G_DEFINE_FINAL_TYPE (KsDocument, ks_document, G_TYPE_OBJECT)

enum
{
  SPLICED,
  SWITCHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
notify_answer (KsDocument *self)
{
  g_object_notify (G_OBJECT (self), "answer");
}

/* Returns whether the board is another than before. Call it before any signal, so that nobody
 * sees the new board beside the old board's answer. */
static gboolean
request_answer (KsDocument *self)
{
  return ks_live_solver_set_board (self->solver, ks_document_get_board (self),
                                   self->preview != NULL ? KS_SOLVE_NEXT : KS_SOLVE_NOW);
}

static void
publish (KsDocument *self, KsSplice splice, gboolean switches)
{
  gboolean is_new_board;

  switches |= splice.shown != self->position || splice.n_removed != splice.n_added;
  self->position = splice.shown;
  self->entry = ks_pack_get (ks_document_get_pack (self), self->position);
  ks_board_set (&self->preview, NULL);
  is_new_board = request_answer (self);

  if (splice.n_removed > 0 || splice.n_added > 0)
    g_signal_emit (self, signals[SPLICED], 0, splice.position, splice.n_removed, splice.n_added);
  if (switches)
    g_signal_emit (self, signals[SWITCHED], 0);
  if (is_new_board)
    notify_answer (self);
  g_object_notify (G_OBJECT (self), "entry");
}

static void
splice_entries (KsDocument *self, KsSplice splice, const KsEntry *const *added)
{
  publish (self, ks_history_splice (self->history, splice, added, self->position), TRUE);
}

static void
ks_document_finalize (GObject *object)
{
  KsDocument *self = KS_DOCUMENT (object);

  g_clear_object (&self->solver);
  g_clear_pointer (&self->history, ks_history_free);
  ks_board_set (&self->preview, NULL);

  G_OBJECT_CLASS (ks_document_parent_class)->finalize (object);
}

static void
ks_document_class_init (KsDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = ks_document_finalize;

  ks_class_add_property (object_class, "entry", G_TYPE_POINTER, offsetof (KsDocument, entry),
                         G_PARAM_READABLE);
  ks_class_add_property (object_class, "answer", G_TYPE_POINTER, offsetof (KsDocument, answer),
                         G_PARAM_READABLE);

  signals[SPLICED] = ks_signal_new (klass, "spliced", 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_UINT);
  signals[SWITCHED] = ks_signal_new (klass, "switched", 0);
}

static void
ks_document_init (KsDocument *self)
{
  self->solver = ks_live_solver_new ();
  self->answer = ks_live_solver_get_answer (self->solver);
  ks_connect (self->solver, "solved", notify_answer, self);
}

KsDocument *
ks_document_new (KsPack *pack)
{
  KsDocument *self = g_object_new (KS_TYPE_DOCUMENT, NULL);

  ks_document_reset (self, pack);

  return self;
}

void
ks_document_reset (KsDocument *self, KsPack *pack)
{
  g_autoptr (KsHistory) previous = self->history;
  guint n_removed = previous != NULL ? ks_pack_count (ks_history_get_pack (previous)) : 0;

  self->history = ks_history_new (pack);
  publish (self, (KsSplice){ 0, n_removed, ks_pack_count (pack), 0 }, TRUE);
}

const KsPack *
ks_document_get_pack (KsDocument *self)
{
  return ks_history_get_pack (self->history);
}

guint64
ks_document_get_revision (KsDocument *self)
{
  return ks_history_get_revision (self->history);
}

guint
ks_document_get_position (KsDocument *self)
{
  return self->position;
}

void
ks_document_set_position (KsDocument *self, guint position)
{
  g_return_if_fail (position < ks_pack_count (ks_document_get_pack (self)));

  if (position != self->position)
    publish (self, (KsSplice){ .shown = position }, TRUE);
}

const KsEntry *
ks_document_get_entry (KsDocument *self)
{
  return self->entry;
}

const KsBoard *
ks_document_get_board (KsDocument *self)
{
  return self->preview != NULL ? self->preview : ks_document_get_entry (self)->board;
}

const KsAnswer *
ks_document_get_answer (KsDocument *self)
{
  return self->answer;
}

void
ks_document_preview (KsDocument *self, const KsBoard *board)
{
  if (board == self->preview)
    return;

  ks_board_set (&self->preview, board);
  if (request_answer (self))
    notify_answer (self);
}

gboolean
ks_document_is_previewing (KsDocument *self)
{
  return self->preview != NULL;
}

void
ks_document_set_pack (KsDocument *self, const KsPack *pack)
{
  if (!ks_pack_equal (pack, ks_document_get_pack (self)))
    publish (self, ks_history_set_pack (self->history, pack, self->position), FALSE);
}

void
ks_document_set_board (KsDocument *self, const KsBoard *board)
{
  ks_document_set_board_and_locks (self, board, self->entry->locks);
}

void
ks_document_set_board_and_locks (KsDocument *self, const KsBoard *board, const KsBoard *locks)
{
  if (ks_board_equal (board, self->entry->board) && ks_locks_equal (locks, self->entry->locks))
    ks_document_preview (self, NULL);
  else
    publish (self, ks_history_set_board (self->history, self->position, board, locks), FALSE);
}

void
ks_document_transform (KsDocument *self, KsTransform transform)
{
  const KsEntry *entry = self->entry;
  g_autoptr (KsBoard) board = ks_board_transform (entry->board, transform);
  g_autoptr (KsBoard) locks =
      entry->locks != NULL ? ks_board_transform (entry->locks, transform) : NULL;

  ks_document_set_board_and_locks (self, board, locks);
}

void
ks_document_resize (KsDocument *self, int rows, int columns, KsSquare anchor)
{
  const KsEntry *entry = self->entry;
  int max_side = entry->board->rules->max_side;
  g_autoptr (KsBoard) board =
      ks_board_resize (entry->board, MIN (rows, max_side), MIN (columns, max_side), anchor);
  g_autoptr (KsBoard) locks =
      entry->locks != NULL ? ks_board_resize (entry->locks, board->rows, board->columns, anchor)
                           : NULL;

  ks_document_set_board_and_locks (self, board, locks);
}

void
ks_document_paste (KsDocument *self, const KsPack *pack)
{
  const KsEntry *shown = ks_document_get_entry (self);
  const KsEntry *pasted = ks_pack_get (pack, 0);
  g_autofree char *comments = NULL;
  g_autoptr (KsEntry) entry = NULL;

  if (ks_pack_count (pack) > 1)
    {
      ks_document_insert (self, pack);
      return;
    }

  /* A bare board, as from a judge, must not cost the entry its details. */
  comments = g_strconcat (
      shown->comments ?: "",
      g_strcmp0 (shown->comments, pasted->comments) != 0 ? pasted->comments : NULL, NULL);
  entry = ks_entry_new (&(KsEntry){ .board = pasted->board,
                                    .title = pasted->title ?: shown->title,
                                    .author = pasted->author ?: shown->author,
                                    .notes = pasted->notes ?: shown->notes,
                                    .comments = comments });
  splice_entries (self, (KsSplice){ self->position, 1, 1, self->position },
                  (const KsEntry *[]){ entry });
}

void
ks_document_insert (KsDocument *self, const KsPack *pack)
{
  guint position = self->position + 1;
  g_autoptr (KsPack) added = ks_pack_copy (pack);

  if (ks_pack_has_one_author (ks_document_get_pack (self)))
    for (guint i = 0; i < ks_pack_count (added); i++)
      ks_pack_set_author (added, i, ks_pack_get (pack, i)->author ?: self->entry->author);

  splice_entries (self, (KsSplice){ position, 0, ks_pack_count (pack), position },
                  (const KsEntry *const *) added->entries->pdata);
}

void
ks_document_remove (KsDocument *self)
{
  guint count = ks_pack_count (ks_document_get_pack (self));

  if (count > 1)
    splice_entries (self, (KsSplice){ self->position, 1, 0, MIN (self->position, count - 2) },
                    NULL);
}

void
ks_document_move (KsDocument *self, guint from, guint to)
{
  const KsPack *pack = ks_document_get_pack (self);
  guint first = MIN (from, to);
  guint count = MAX (from, to) - first + 1;
  g_autofree const KsEntry **rotated = NULL;

  if (from == to || first + count > ks_pack_count (pack))
    return;

  rotated = g_new (const KsEntry *, count);
  for (guint i = 0; i < count; i++)
    rotated[i] = ks_pack_get (pack, first + (i + (from < to ? 1 : count - 1)) % count);

  splice_entries (self, (KsSplice){ first, count, count, to }, rotated);
}

void
ks_document_set_details (KsDocument *self, const KsEntry *details,
                         const KsPackDetails *pack_details)
{
  g_autoptr (KsPack) pack = ks_pack_copy (ks_document_get_pack (self));
  g_autoptr (KsEntry) shown = pack->entries->pdata[self->position];
  KsEntry fields = *shown;

  fields.title = details->title;
  fields.author = details->author;
  fields.notes = details->notes;
  pack->entries->pdata[self->position] = ks_entry_new (&fields);

  if (pack_details != NULL)
    {
      g_free (pack->title);
      pack->title =
          g_strdup (g_strcmp0 (pack_details->title, "") != 0 ? pack_details->title : NULL);
      pack->opens_in_play = pack_details->opens_in_play;
      for (guint i = 0; pack_details->has_one_author && i < ks_pack_count (pack); i++)
        ks_pack_set_author (pack, i, details->author);
    }

  ks_document_set_pack (self, pack);
}

gboolean
ks_document_can_undo (KsDocument *self)
{
  return ks_history_can_undo (self->history);
}

gboolean
ks_document_can_redo (KsDocument *self)
{
  return ks_history_can_redo (self->history);
}

void
ks_document_undo (KsDocument *self)
{
  if (ks_document_can_undo (self))
    publish (self, ks_history_undo (self->history), FALSE);
}

void
ks_document_redo (KsDocument *self)
{
  if (ks_document_can_redo (self))
    publish (self, ks_history_redo (self->history), FALSE);
}
