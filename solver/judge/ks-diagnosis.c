#include "solver/judge/ks-diagnosis.h"

#include "solver/judge/ks-wrong-solution.h"
#include "solver/search/ks-solve.h"

/* Each is searched by several wrong solutions. Wrong answers have a share of their own. */
#define MAX_NOTED_SQUARES 60000

#define N_QUESTIONS 24
#define N_PLAIN_QUESTIONS 12
#define N_QUESTION_TRIES 1500

/* A real program may order its moves in a way that is not tried, so it need not match always. */
#define LEAST_EXPLAINED 0.9

/* A program that has answered no longer route may simply never find one. */
#define LEAST_DISTANCE_LIMIT 10

typedef struct
{
  KsBoard *board;
  int expected;
  int given;
} Answer;

struct KsDiagnosis
{
  GArray *answers;
  int n_squares[2]; /* of those that are wrong, and of those that are right */
  int longest_right;
};

static void
clear_answer (Answer *answer)
{
  ks_board_unref (answer->board);
}

KsDiagnosis *
ks_diagnosis_new (void)
{
  KsDiagnosis *self = g_new0 (KsDiagnosis, 1);

  self->answers = g_array_new (FALSE, FALSE, sizeof (Answer));
  g_array_set_clear_func (self->answers, (GDestroyNotify) clear_answer);

  return self;
}

void
ks_diagnosis_free (KsDiagnosis *self)
{
  g_array_unref (self->answers);
  g_free (self);
}

static Answer
get_answer (const KsTrial *trial, guint index)
{
  return (Answer){ ks_pack_get (trial->boards, index)->board, trial->expected[index],
                   trial->answers[index] };
}

void
ks_diagnosis_note (KsDiagnosis *self, const KsTrial *trial)
{
  for (guint i = 0; i < ks_pack_count (trial->boards); i++)
    {
      Answer answer = get_answer (trial, i);
      int *n_squares = &self->n_squares[answer.given == answer.expected];
      int squares = answer.board->rows * answer.board->columns;

      if (answer.given == answer.expected)
        self->longest_right = MAX (self->longest_right, answer.given);
      if (answer.given == KS_NO_ANSWER || *n_squares + squares > MAX_NOTED_SQUARES)
        continue;

      *n_squares += squares;
      ks_board_ref (answer.board);
      g_array_append_val (self->answers, answer);
    }
}

static gboolean
explains (const KsDiagnosis *self, const KsMistake *mistake, Answer answer)
{
  KsMistake fitted = *mistake;

  if (mistake->fault == KS_FAULT_GIVES_UP && self->longest_right >= LEAST_DISTANCE_LIMIT)
    fitted.limit = self->longest_right + 1;

  return ks_wrong_solution_may_answer (answer.board, &fitted, answer.given);
}

/* The KsMistake of each wrong solution that could have given the answer of @failure. */
static GPtrArray *
list_suspects (const KsDiagnosis *self, const KsTrial *failure)
{
  Answer answer = get_answer (failure, 0);
  const KsJudge *judge = &answer.board->rules->judge;
  GPtrArray *suspects = g_ptr_array_new ();

  /* If it takes the greatest length, an array that is too small is likelier than a limit. */
  gboolean is_longest = MAX (answer.board->rows, answer.board->columns) == judge->max_side;

  for (int i = 0; i < judge->n_mistakes; i++)
    if (ks_pack_count (failure->boards) == 1 && failure->n_words == 1 &&
        !(judge->mistakes[i].fault == KS_FAULT_GIVES_UP && is_longest) &&
        explains (self, &judge->mistakes[i], answer))
      g_ptr_array_add (suspects, (gpointer) &judge->mistakes[i]);

  return suspects;
}

/* Whether suspect @index is wrong on @board, and if @alone, in a way that no other can be. */
static gboolean
shows_suspect (const KsBoard *board, const GPtrArray *suspects, guint index, gboolean alone)
{
  int answer = ks_wrong_solution_run (board, suspects->pdata[index]);

  if (answer == ks_solve_par (board, NULL, NULL))
    return FALSE;

  for (guint other = 0; alone && other < suspects->len; other++)
    if (other != index && ks_wrong_solution_may_answer (board, suspects->pdata[other], answer))
      return FALSE;

  return TRUE;
}

KsPack *
ks_diagnosis_make_questions (const KsDiagnosis *self, const KsTrial *failure,
                             const KsTestGenerator *generator)
{
  g_autoptr (GPtrArray) suspects = list_suspects (self, failure);
  KsPack *questions = ks_pack_new ();

  /* On most of these a suspect is right, and a program that is always wrong is not. */
  for (int i = 0; i < N_PLAIN_QUESTIONS && suspects->len > 0; i++)
    ks_pack_take_board (questions, ks_test_generator_make_small (generator));

  for (guint i = 0; i < suspects->len; i++)
    {
      guint enough = ks_pack_count (questions) + N_QUESTIONS / suspects->len + 1;

      for (int try = 0; try < N_QUESTION_TRIES && ks_pack_count (questions) < enough; try++)
        {
          g_autoptr (KsBoard) board = ks_test_generator_make_small (generator);

          if (shows_suspect (board, suspects, i, try < N_QUESTION_TRIES / 2))
            ks_pack_take_board (questions, g_steal_pointer (&board));
        }
    }

  return questions;
}

/* The share that @mistake explains, of the answers where it or the program is wrong. */
static double
score (const KsDiagnosis *self, const KsMistake *mistake)
{
  int n_explained = 1; /* the failure */
  int n_telling = 1;

  for (guint i = 0; i < self->answers->len; i++)
    {
      Answer answer = g_array_index (self->answers, Answer, i);
      gboolean is_explained = explains (self, mistake, answer);

      if (answer.given != answer.expected || !is_explained)
        {
          n_telling++;
          n_explained += is_explained;
        }
    }

  return (double) n_explained / n_telling;
}

static const KsMistake *
find_fault (const KsTrial *failure, KsFault fault)
{
  const KsJudge *judge = &ks_pack_get (failure->boards, 0)->board->rules->judge;

  for (int i = 0; i < judge->n_mistakes; i++)
    if (judge->mistakes[i].fault == fault)
      return &judge->mistakes[i];

  return NULL;
}

const KsMistake *
ks_diagnosis_find_mistake (const KsDiagnosis *self, const KsTrial *failure, gboolean is_right_alone)
{
  g_autoptr (GPtrArray) suspects = list_suspects (self, failure);
  guint n_boards = ks_pack_count (failure->boards);
  const KsMistake *best = NULL;
  double best_score = LEAST_EXPLAINED;

  if (is_right_alone)
    return failure->n_words == 1          ? find_fault (failure, KS_FAULT_READS_ONE_BOARD)
           : failure->n_words == n_boards ? find_fault (failure, KS_FAULT_KEEPS_MARKS)
                                          : NULL;

  for (guint i = 0; i < suspects->len; i++)
    {
      double share = score (self, suspects->pdata[i]);

      if (share > best_score)
        {
          best = suspects->pdata[i];
          best_score = share;
        }
    }

  return best;
}
