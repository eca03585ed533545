/* Writes a definition in one way, so that equal text means equal rules. */

#include "solver/rules/ks-notation-tile.h"

static void
write_choice (GString *text, const char *keyword, KsLookList list, int choice)
{
  if (choice != 0)
    g_string_append_printf (text, ", %s %s", keyword, ks_look_list_get_word (list, choice));
}

static void
write_piece (GString *text, const KsDefinition *definition, const KsPieceDefinition *piece)
{
  g_string_append_printf (text, "piece %s:", piece->name);
  for (int i = 0; i < piece->n_groups; i++)
    {
      const KsMoveGroup *group = &piece->groups[i];

      g_string_append_printf (text, "%s %s", i > 0 ? "," : "", group->moves);
      if (group->spends != KS_NO_ITEM)
        g_string_append_printf (text, " spends %s", definition->items[group->spends].name);
      if (group->becomes != KS_SAME_FORM)
        g_string_append_printf (text, " becomes %s", definition->pieces[group->becomes].name);
    }
  write_choice (text, "looks", KS_LOOK_LIST_PIECE_PICTURES, piece->picture);
  g_string_append_c (text, '\n');
}

static void
write_item (GString *text, const KsItem *item)
{
  g_string_append_printf (text, "item %s", item->name);
  if (item->at_start != 0 || item->most != 1)
    g_string_append_printf (text, ": %d of %d", item->at_start, item->most);
  g_string_append_c (text, '\n');
}

static void
write_word (GString *text, const KsDefinition *definition, KsWord word)
{
  g_string_append (text, ks_word_kind_get_text (word.kind));

  switch ((int) word.kind)
    {
    case KS_WORD_ONLY:
      for (int form = 0; form < definition->n_pieces; form++)
        if (word.value & 1 << form)
          g_string_append_printf (text, " %s", definition->pieces[form].name);
      break;
    case KS_WORD_NEEDS:
    case KS_WORD_NEEDS_NO:
    case KS_WORD_SPENDS:
    case KS_WORD_GIVES:
    case KS_WORD_TOGGLES:
      g_string_append_printf (text, " %s", definition->items[word.value].name);
      break;
    case KS_WORD_BECOMES:
      g_string_append_printf (text, " %s", definition->pieces[word.value].name);
      break;
    case KS_WORD_COSTS:
      g_string_append_printf (text, " %d", word.value);
      break;
    default:
      break;
    }
}

static void
write_tile (GString *text, const KsDefinition *definition, const KsTileDefinition *tile)
{
  g_string_append_printf (text, "tile %c", tile->letter);
  if (tile->name != NULL)
    g_string_append_printf (text, " %s", tile->name);
  for (int i = 0; i < tile->n_words; i++)
    {
      g_string_append (text, i > 0 ? ", " : ": ");
      write_word (text, definition, tile->words[i]);
    }
  write_choice (text, "looks", KS_LOOK_LIST_TILE_PICTURES, tile->picture);
  write_choice (text, "colour", KS_LOOK_LIST_HUES, tile->hue);
  g_string_append_c (text, '\n');
}

char *
ks_notation_write (const KsDefinition *definition)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < definition->n_pieces; i++)
    write_piece (text, definition, &definition->pieces[i]);
  for (int i = 0; i < definition->n_items; i++)
    write_item (text, &definition->items[i]);
  for (int i = 0; i < definition->n_tiles; i++)
    write_tile (text, definition, &definition->tiles[i]);

  return g_string_free (text, FALSE);
}
