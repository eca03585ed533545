#include "ui/model/play/ks-progress-keys.h"

#include "ui/model/play/ks-progress-name.h"

#define DAILY_GROUP "daily"
#define ENDLESS_GROUP "endless"

gboolean
ks_best_beats (KsBest self, KsBest other)
{
  if (self.moves == 0 || other.moves == 0)
    return self.moves > 0;

  return self.is_assisted == other.is_assisted ? self.moves < other.moves : other.is_assisted;
}

KsProgressChange *
ks_progress_change_copy (const KsProgressChange *self)
{
  KsProgressChange *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->moves = g_strdup (self->moves);
  if (copy->board != NULL)
    g_ref_string_acquire (copy->board);

  return copy;
}

void
ks_progress_change_free (KsProgressChange *self)
{
  g_free (self->name);
  g_free (self->moves);
  g_clear_pointer (&self->board, g_ref_string_release);
  g_free (self);
}

/* Sets a key, or with NULL removes it. */
static void
put (GKeyFile *keys, const char *group, const char *key, const char *value)
{
  if (value != NULL)
    g_key_file_set_string (keys, group, key, value);
  else
    g_key_file_remove_key (keys, group, key, NULL);
}

static const char *
get_moves_key (const char *name)
{
  return ks_progress_name_is_built_in (name) ? "moves" : "aims";
}

char *
ks_progress_keys_dup_moves (GKeyFile *keys, const char *name)
{
  return g_key_file_get_string (keys, name, get_moves_key (name), NULL);
}

gboolean
ks_progress_keys_is_unfinished (GKeyFile *keys, const char *name)
{
  return g_key_file_has_key (keys, name, get_moves_key (name), NULL);
}

/* The name of the latest of the recent games, or NULL. */
static char *
find_latest (GKeyFile *keys, gboolean must_be_built_in)
{
  g_auto (GStrv) names = g_key_file_get_string_list (keys, KS_PROGRESS_GROUP, "recent", NULL, NULL);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    if (!must_be_built_in || ks_progress_name_is_built_in (names[i]))
      return g_strdup (names[i]);

  return NULL;
}

static char *
dup_board (GKeyFile *keys, const char *name)
{
  return name != NULL ? g_key_file_get_string (keys, name, "board", NULL) : NULL;
}

static void
update_last (GKeyFile *keys)
{
  g_autofree char *last = find_latest (keys, TRUE);
  g_autofree char *board = dup_board (keys, last);

  put (keys, KS_PROGRESS_GROUP, "last", last);
  put (keys, KS_PROGRESS_GROUP, "last-board", board);
}

/* Puts @first, unless it is NULL, at the head of the recent games. Then drops those that are
 * finished or beyond the bounds. */
static void
update_recent (GKeyFile *keys, const char *first)
{
  g_auto (GStrv) before =
      g_key_file_get_string_list (keys, KS_PROGRESS_GROUP, "recent", NULL, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const char *kept[KS_MAX_RECENT_GAMES] = { NULL };
  gsize n_kept = 0;
  gsize n_bytes = 0;

  if (first != NULL)
    g_ptr_array_add (names, (char *) first);
  for (int i = 0; before != NULL && before[i] != NULL; i++)
    if (g_strcmp0 (before[i], first) != 0)
      g_ptr_array_add (names, before[i]);

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      g_autofree char *board = dup_board (keys, name);

      if (board == NULL || !ks_progress_keys_is_unfinished (keys, name) ||
          n_kept == KS_MAX_RECENT_GAMES ||
          (n_kept > 0 && n_bytes + strlen (board) > KS_MAX_RECENT_BYTES))
        {
          put (keys, name, "board", NULL);
          put (keys, name, "endless", NULL);
          continue;
        }

      n_bytes += strlen (board);
      kept[n_kept++] = name;
    }

  g_key_file_set_string_list (keys, KS_PROGRESS_GROUP, "recent", kept, n_kept);
  update_last (keys);
}

static char *
write_endless_kind (KsOrigin origin)
{
  return g_strjoin (" ", origin.rules->id, ks_difficulty_get_id (origin.endless), NULL);
}

static void
put_origin (GKeyFile *keys, const char *name, KsOrigin origin)
{
  if (origin.day != KS_NO_DAY)
    {
      g_autofree char *id = ks_day_dup_id (origin.day);

      /* An earlier release may have had another board for the day, and its win stands. */
      if (ks_progress_keys_get_day_state (keys, origin.day) != KS_DAY_SOLVED)
        put (keys, DAILY_GROUP, id, name);
    }
  else if (origin.endless != KS_DIFFICULTY_NONE)
    {
      g_autofree char *kind = write_endless_kind (origin);

      put (keys, ENDLESS_GROUP, name, kind);
    }
}

void
ks_progress_keys_apply (GKeyFile *keys, const KsProgressChange *change)
{
  const char *name = change->name;
  gboolean is_recent = change->moves != NULL && change->board != NULL;

  if (ks_best_beats (change->win, ks_progress_keys_get_best (keys, name)))
    {
      g_key_file_set_integer (keys, name, "best", change->win.moves);
      g_key_file_set_boolean (keys, name, "best-assisted", change->win.is_assisted);
    }

  put_origin (keys, name, change->origin);
  put (keys, name, get_moves_key (name), change->moves);
  put (keys, name, "assisted", change->is_assisted ? "true" : NULL);
  if (is_recent)
    {
      put (keys, name, "board", change->board);

      /* A game stays endless though a copy of its board is played from the editor. */
      if (change->origin.endless != KS_DIFFICULTY_NONE ||
          !g_key_file_has_key (keys, name, "endless", NULL))
        put (keys, name, "endless", ks_difficulty_get_id (change->origin.endless) ?: "no");
    }
  update_recent (keys, is_recent ? name : NULL);
}

void
ks_progress_keys_upgrade (GKeyFile *keys)
{
  g_autofree char *last = g_key_file_get_string (keys, KS_PROGRESS_GROUP, "last", NULL);
  g_autofree char *board = g_key_file_get_string (keys, KS_PROGRESS_GROUP, "last-board", NULL);
  g_autofree char *known_last = find_latest (keys, TRUE);

  if (last != NULL && board != NULL && g_key_file_has_group (keys, last))
    put (keys, last, "board", board);
  update_recent (keys, g_strcmp0 (last, known_last) != 0 ? last : NULL);
}

KsBest
ks_progress_keys_get_best (GKeyFile *keys, const char *name)
{
  return (KsBest){ g_key_file_get_integer (keys, name, "best", NULL),
                   g_key_file_get_boolean (keys, name, "best-assisted", NULL) };
}

char *
ks_progress_keys_dup_last_board (GKeyFile *keys)
{
  g_autofree char *last = find_latest (keys, FALSE);

  return dup_board (keys, last);
}

gboolean
ks_progress_keys_get_last_difficulty (GKeyFile *keys, KsDifficulty *difficulty)
{
  g_autofree char *last = find_latest (keys, FALSE);
  g_autofree char *id = last != NULL ? g_key_file_get_string (keys, last, "endless", NULL) : NULL;

  if (id == NULL || !ks_difficulty_parse (id, difficulty))
    *difficulty = KS_DIFFICULTY_NONE;

  return id != NULL;
}

KsDay
ks_progress_keys_get_last_day (GKeyFile *keys)
{
  g_autofree char *last = find_latest (keys, FALSE);
  g_auto (GStrv) ids = g_key_file_get_keys (keys, DAILY_GROUP, NULL, NULL);

  for (int i = 0; last != NULL && ids != NULL && ids[i] != NULL; i++)
    {
      g_autofree char *name = g_key_file_get_string (keys, DAILY_GROUP, ids[i], NULL);

      if (g_strcmp0 (name, last) == 0)
        return ks_day_parse (ids[i]);
    }

  return KS_NO_DAY;
}

KsDayState
ks_progress_keys_get_day_state (GKeyFile *keys, KsDay day)
{
  g_autofree char *id = ks_day_dup_id (day);
  g_autofree char *name = g_key_file_get_string (keys, DAILY_GROUP, id, NULL);

  if (name == NULL)
    return KS_DAY_UNPLAYED;
  if (ks_progress_keys_get_best (keys, name).moves > 0)
    return KS_DAY_SOLVED;

  return ks_progress_keys_is_unfinished (keys, name) ? KS_DAY_UNFINISHED : KS_DAY_UNPLAYED;
}

static gboolean
is_endless_of_kind (GKeyFile *keys, const char *name, KsOrigin origin)
{
  g_autofree char *wanted = write_endless_kind (origin);
  g_autofree char *kind = g_key_file_get_string (keys, ENDLESS_GROUP, name, NULL);

  return g_strcmp0 (kind, wanted) == 0;
}

char *
ks_progress_keys_dup_endless_board (GKeyFile *keys, KsOrigin origin)
{
  g_auto (GStrv) names = g_key_file_get_string_list (keys, KS_PROGRESS_GROUP, "recent", NULL, NULL);

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    if (is_endless_of_kind (keys, names[i], origin))
      return dup_board (keys, names[i]);

  return NULL;
}

guint
ks_progress_keys_count_endless (GKeyFile *keys, KsOrigin origin)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, ENDLESS_GROUP, NULL, NULL);
  guint count = 0;

  for (int i = 0; names != NULL && names[i] != NULL; i++)
    count += is_endless_of_kind (keys, names[i], origin) &&
             ks_progress_keys_get_best (keys, names[i]).moves > 0;

  return count;
}
