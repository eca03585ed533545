#include "ui/model/library/ks-candidate-list.h"

#include "ui/model/ks-signal.h"
#include "ui/model/library/ks-generate-task.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  KsEntry *entry;
  KsDifficulty grade;
} Item;

struct _KsCandidateList
{
  GObject parent_instance;

  GArray *items;
  KsGenerateTask *task;
  KsGenerateRequest request;
  guint n_searched; /* These two are of the latest batch. */
  guint n_added;
};

G_DEFINE_FINAL_TYPE (KsCandidateList, ks_candidate_list, G_TYPE_OBJECT)

static guint changed_signal;
static guint added_signal;

static void
item_clear (Item *item)
{
  ks_entry_unref (item->entry);
}

static gboolean
contains (KsCandidateList *self, const KsBoard *board)
{
  for (guint i = 0; i < self->items->len; i++)
    if (ks_board_equal (ks_candidate_list_get_entry (self, i)->board, board))
      return TRUE;

  return FALSE;
}

static void
drop_oldest (KsCandidateList *self)
{
  gsize n_squares = 0;
  guint n_kept = 0;

  for (; n_kept < MIN (self->items->len, KS_MAX_CANDIDATES); n_kept++)
    {
      const KsBoard *board = ks_candidate_list_get_entry (self, n_kept)->board;

      n_squares += (gsize) board->rows * board->columns;
      if (n_kept >= self->n_added && n_squares > KS_MAX_CANDIDATE_SQUARES)
        break;
    }
  g_array_set_size (self->items, n_kept);
}

static void
changed_cb (KsCandidateList *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
finished_cb (KsCandidateList *self)
{
  const KsEntry *entry = ks_generate_task_get_entry (self->task);

  if (entry != NULL && !contains (self, entry->board))
    {
      Item item = { ks_entry_ref (entry), ks_generate_task_get_grade (self->task) };
      guint position = self->n_added++;

      g_array_insert_val (self->items, position, item);
      drop_oldest (self);
      g_signal_emit (self, added_signal, 0, position);
    }

  if (entry != NULL && ++self->n_searched < KS_CANDIDATE_BATCH)
    {
      self->request.seed++;
      ks_generate_task_start (self->task, self->request, NULL);
    }
  changed_cb (self);
}

static void
ks_candidate_list_finalize (GObject *object)
{
  KsCandidateList *self = KS_CANDIDATE_LIST (object);

  g_object_unref (self->task);
  g_array_unref (self->items);

  G_OBJECT_CLASS (ks_candidate_list_parent_class)->finalize (object);
}

static void
ks_candidate_list_class_init (KsCandidateListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ks_candidate_list_finalize;

  changed_signal = ks_signal_new (klass, "changed", 0);
  added_signal = ks_signal_new (klass, "added", 1, G_TYPE_UINT);
}

static void
ks_candidate_list_init (KsCandidateList *self)
{
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, (GDestroyNotify) item_clear);
  self->task = g_object_new (KS_TYPE_GENERATE_TASK, NULL);
  ks_connect (self->task, "progressed", changed_cb, self);
  ks_connect (self->task, "finished", finished_cb, self);
}

void
ks_candidate_list_generate (KsCandidateList *self, KsGenerateRequest request)
{
  self->request = request;
  self->n_searched = self->n_added = 0;
  ks_generate_task_start (self->task, request, NULL);
}

void
ks_candidate_list_stop (KsCandidateList *self)
{
  self->n_searched = 0;
  ks_generate_task_cancel (self->task);
  changed_cb (self);
}

gboolean
ks_candidate_list_is_running (KsCandidateList *self)
{
  return ks_generate_task_is_running (self->task);
}

double
ks_candidate_list_get_fraction (KsCandidateList *self)
{
  return (self->n_searched + ks_generate_task_get_fraction (self->task)) / KS_CANDIDATE_BATCH;
}

const char *
ks_candidate_list_get_message (KsCandidateList *self)
{
  if (self->n_searched == KS_CANDIDATE_BATCH && self->n_added == 0)
    return _ ("These options gave only boards that you have already.");

  return ks_generate_task_get_message (self->task);
}

guint
ks_candidate_list_count (KsCandidateList *self)
{
  return self->items->len;
}

const KsEntry *
ks_candidate_list_get_entry (KsCandidateList *self, guint position)
{
  return g_array_index (self->items, Item, position).entry;
}

KsDifficulty
ks_candidate_list_get_grade (KsCandidateList *self, guint position)
{
  return g_array_index (self->items, Item, position).grade;
}
