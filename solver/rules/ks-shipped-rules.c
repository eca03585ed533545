#include "solver/rules/ks-shipped-rules.h"

#include "solver/rules/ks-compile.h"
#include "solver/rules/ks-notation.h"

#include "solver/ks-shipped-texts.h"

/* The files of data/rules/, which solver/meson.build lists. */
static const char *const texts[] = { KS_SHIPPED_TEXTS };

#define N_TEXTS ((int) G_N_ELEMENTS (texts))

/* Such a file is only comments: "# notes:", "# rules:" and the definition. */
static const KsCompiledRules *
compile_text (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GPtrArray) notation = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autoptr (KsDefinition) definition = NULL;
  g_autoptr (GError) error = NULL;
  const char *name = "";
  const char *summary = "";
  KsCompiledRules *compiled;

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "# notes: "))
      summary = *line + strlen ("# notes: ");
    else if (g_str_has_prefix (*line, "# rules: "))
      name = *line + strlen ("# rules: ");
    else if (**line == '#' && ks_notation_is_line (*line + 1))
      g_ptr_array_add (notation, *line + 1);

  definition = ks_notation_parse (name, (const char *const *) notation->pdata, NULL, &error);
  if (definition == NULL)
    g_error ("The shipped rules “%s” are invalid: %s", name, error->message);

  compiled = ks_compile (definition);
  compiled->rules.summary = g_intern_string (summary);

  return compiled;
}

int
ks_shipped_rules_count (void)
{
  return ks_rules_count () + N_TEXTS;
}

const KsRules *
ks_shipped_rules_get (int index)
{
  static gsize are_compiled;
  static const KsCompiledRules *compiled[N_TEXTS];

  g_assert (index >= 0 && index < ks_shipped_rules_count ());

  if (index < ks_rules_count ())
    return ks_rules_get (index);

  if (g_once_init_enter (&are_compiled))
    {
      for (int i = 0; i < N_TEXTS; i++)
        compiled[i] = compile_text (texts[i]);
      g_once_init_leave (&are_compiled, TRUE);
    }

  return &compiled[index - ks_rules_count ()]->rules;
}

const KsRules *
ks_shipped_rules_find (const char *name)
{
  for (int i = 0; i < ks_shipped_rules_count (); i++)
    if (g_ascii_strcasecmp (ks_shipped_rules_get (i)->id, name) == 0)
      return ks_shipped_rules_get (i);

  return NULL;
}

int
ks_shipped_rules_get_index (const KsRules *rules)
{
  /* Derived rules, such as those without special squares, share the definition. */
  for (int i = 0; i < ks_shipped_rules_count (); i++)
    if (ks_shipped_rules_get (i)->definition == rules->definition)
      return i;

  return -1;
}

char *
ks_shipped_rules_list_ids (void)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; i < ks_shipped_rules_count (); i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", ks_shipped_rules_get (i)->id);

  return g_string_free (list, FALSE);
}
