#include "solver/analysis/ks-survey.h"

gboolean
ks_survey_init (KsSurvey *self, const KsBoard *board, GCancellable *cancellable)
{
  self->board = ks_board_ref (board);
  self->from_start = ks_field_new (board, KS_FIELD_FROM_START, cancellable);
  self->to_goal = ks_field_new (board, KS_FIELD_TO_GOAL, cancellable);
  if (g_cancellable_is_cancelled (cancellable))
    return FALSE;

  self->moves = ks_field_get_length (self->to_goal, ks_board_get_first_piece (board));
  return TRUE;
}

void
ks_survey_clear (KsSurvey *self)
{
  g_clear_pointer (&self->board, ks_board_unref);
  g_clear_pointer (&self->from_start, ks_field_free);
  g_clear_pointer (&self->to_goal, ks_field_free);
}

static int
measure_arrival (const KsSurvey *self, KsPiece piece)
{
  const KsBoard *board = self->board;
  const KsFormInfo *form = &board->rules->forms[piece.form];
  int least = KS_FAR;

  for (int move = 0; move < form->n_moves; move++)
    {
      KsPiece before = { ks_square_subtract (piece.square, form->moves[move]), piece.form };

      if (ks_board_has_square (board, before.square) &&
          !ks_square_equal (before.square, board->goal))
        {
          int length = ks_field_get_length (self->from_start, before) + 1;

          least = MIN (least, length);
        }
    }

  return least;
}

static int
measure_departure (const KsSurvey *self, KsPiece piece)
{
  int least = KS_FAR;

  for (int move = 0; move < self->board->rules->forms[piece.form].n_moves; move++)
    {
      KsPiece next = piece;
      int cost = ks_piece_advance (&next, self->board, move);
      int length = cost > 0 ? cost + ks_field_get_length (self->to_goal, next) : KS_FAR;

      least = MIN (least, length);
    }

  return least;
}

KsCrossing
ks_survey_cross (const KsSurvey *self, KsSquare square)
{
  KsPassage passage = ks_board_get_passage (self->board, square);
  KsCrossing crossing = { { KS_FAR, KS_FAR }, { KS_FAR, KS_FAR } };

  for (int form = 0; form < self->board->rules->n_forms; form++)
    {
      KsPiece piece = { square, form };
      int arrival;

      /* The fields have nothing on a blocked square, but its neighbours tell as much. */
      if (passage == KS_PASSAGE_BLOCKED)
        {
          crossing.arrive[form] = measure_arrival (self, piece);
          crossing.leave[form] = measure_departure (self, piece);
          continue;
        }

      arrival =
          ks_field_get (self->from_start, (KsPiece){ square, ks_passage_form (passage, form) });
      if (arrival != KS_NO_ROUTE)
        crossing.arrive[form] = arrival + 1 - ks_passage_cost (passage);
      crossing.leave[form] = ks_field_get_length (self->to_goal, piece);
    }

  return crossing;
}

int
ks_crossing_measure (const KsCrossing *self, KsPassage passage)
{
  int least = KS_FAR;

  for (int form = 0; passage != KS_PASSAGE_BLOCKED && form < KS_MAX_FORMS; form++)
    least = MIN (least, self->arrive[form] + ks_passage_cost (passage) - 1 +
                            self->leave[ks_passage_form (passage, form)]);

  return least;
}

gboolean
ks_survey_is_optimal (const KsSurvey *self, KsPiece piece)
{
  int behind = ks_field_get_length (self->from_start, piece);

  return self->moves < KS_FAR && behind + ks_field_get_length (self->to_goal, piece) == self->moves;
}

int
ks_field_get_least (const KsField *field, const KsRules *rules, KsSquare square)
{
  int least = KS_FAR;

  for (int form = 0; form < rules->n_forms; form++)
    {
      int length = ks_field_get_length (field, (KsPiece){ square, form });

      least = MIN (least, length);
    }

  return least;
}
