#include "solver/board/ks-pack.h"

#include "solver/board/ks-locks.h"

static char *
copy_text (const char *text)
{
  return text != NULL && *text != '\0' ? g_strdup (text) : NULL;
}

KsEntry *
ks_entry_with_board (const KsEntry *self, const KsBoard *board)
{
  KsEntry *entry = g_atomic_rc_box_new0 (KsEntry);

  entry->board = ks_board_ref (board);
  entry->title = copy_text (self->title);
  entry->author = copy_text (self->author);
  entry->notes = copy_text (self->notes);
  entry->comments = copy_text (self->comments);
  if (self->locks != NULL &&
      ks_area_equal (ks_board_get_area (self->locks), ks_board_get_area (board)) &&
      ks_board_contains (self->locks, KS_TILE_LOCKED))
    entry->locks = ks_board_ref (self->locks);

  return entry;
}

KsEntry *
ks_entry_new (const KsEntry *fields)
{
  return ks_entry_with_board (fields, fields->board);
}

KsEntry *
ks_entry_new_for_board (const KsBoard *board)
{
  return ks_entry_with_board (&(KsEntry){ 0 }, board);
}

gboolean
ks_entry_equal (const KsEntry *a, const KsEntry *b)
{
  return g_strcmp0 (a->title, b->title) == 0 && g_strcmp0 (a->author, b->author) == 0 &&
         g_strcmp0 (a->notes, b->notes) == 0 && g_strcmp0 (a->comments, b->comments) == 0 &&
         ks_board_equal (a->board, b->board);
}

KsEntry *
ks_entry_ref (const KsEntry *self)
{
  return g_atomic_rc_box_acquire ((KsEntry *) self);
}

static void
clear_entry (KsEntry *self)
{
  ks_board_unref (self->board);
  ks_board_set (&self->locks, NULL);
  g_free (self->title);
  g_free (self->author);
  g_free (self->notes);
  g_free (self->comments);
}

void
ks_entry_unref (KsEntry *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear_entry);
}

KsPack *
ks_pack_new (void)
{
  KsPack *self = g_new0 (KsPack, 1);

  self->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) ks_entry_unref);

  return self;
}

KsPack *
ks_pack_new_for_entry (const KsEntry *entry)
{
  KsPack *self = ks_pack_new ();

  ks_pack_append (self, entry);

  return self;
}

KsPack *
ks_pack_copy (const KsPack *self)
{
  KsPack *copy = ks_pack_new ();

  copy->title = g_strdup (self->title);
  copy->opens_in_play = self->opens_in_play;
  copy->opening_comments = g_strdup (self->opening_comments);
  copy->closing_comments = g_strdup (self->closing_comments);
  for (guint i = 0; i < ks_pack_count (self); i++)
    ks_pack_append (copy, ks_pack_get (self, i));

  return copy;
}

void
ks_pack_free (KsPack *self)
{
  g_free (self->title);
  g_free (self->opening_comments);
  g_free (self->closing_comments);
  g_ptr_array_unref (self->entries);
  g_free (self);
}

void
ks_pack_append (KsPack *self, const KsEntry *entry)
{
  g_ptr_array_add (self->entries, ks_entry_ref (entry));
}

KsPack *
ks_pack_take_board (KsPack *self, KsBoard *board)
{
  g_ptr_array_add (self->entries, ks_entry_new_for_board (board));
  ks_board_unref (board);

  return self;
}

gsize
ks_pack_count_squares (const KsPack *self)
{
  gsize count = 0;

  for (guint i = 0; i < ks_pack_count (self); i++)
    count += (gsize) ks_pack_get (self, i)->board->rows * ks_pack_get (self, i)->board->columns;

  return count;
}

gboolean
ks_pack_equal (const KsPack *a, const KsPack *b)
{
  gboolean is_equal = ks_pack_count (a) == ks_pack_count (b) &&
                      g_strcmp0 (a->title, b->title) == 0 && a->opens_in_play == b->opens_in_play &&
                      g_strcmp0 (a->opening_comments, b->opening_comments) == 0 &&
                      g_strcmp0 (a->closing_comments, b->closing_comments) == 0;

  for (guint i = 0; is_equal && i < ks_pack_count (a); i++)
    is_equal = ks_entry_equal (ks_pack_get (a, i), ks_pack_get (b, i));

  return is_equal;
}

gboolean
ks_pack_has_user_rules (const KsPack *self)
{
  for (guint i = 0; i < ks_pack_count (self); i++)
    if (!ks_pack_get (self, i)->board->rules->is_built_in)
      return TRUE;

  return FALSE;
}

gboolean
ks_pack_has_one_author (const KsPack *self)
{
  for (guint i = 1; i < ks_pack_count (self); i++)
    if (g_strcmp0 (ks_pack_get (self, i)->author, ks_pack_get (self, 0)->author) != 0)
      return FALSE;

  return TRUE;
}

void
ks_pack_set_author (KsPack *self, guint position, const char *author)
{
  KsEntry *before = self->entries->pdata[position];
  KsEntry fields = *before;

  if (g_str_equal (before->author ?: "", author ?: ""))
    return;

  fields.author = (char *) author;
  self->entries->pdata[position] = ks_entry_new (&fields);
  ks_entry_unref (before);
}
