package sudoku.boardtext.internal.dialect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;

/**
 * What the name of a field, in a header or as a JSON key, says of its content. Immutable.
 *
 * @param text in lower case, without quotes or white space around it
 * @param namesBoard whether it is just a word for a puzzle or a board, such as {@code quizzes}
 * @param namesAttempt whether it ends in a word for an attempt, as {@code model_answer} does and {@code answer_time} not
 * @param namesVariant whether it stands for a rule that is not checked
 */
public record FieldName(String text, Role role, boolean namesBoard, boolean namesAttempt, boolean namesVariant) {
    /** Of two boards in a record, the one with the earlier role is the puzzle. */
    public enum Role {
        PUZZLE,
        NONE,
        BOARD,
        STORED_SOLUTION,
        ATTEMPT
    }

    private static final Set<String> PUZZLES = Set.of("puzzle", "quiz", "question", "clue");
    private static final Set<String> LIKE_PUZZLES = Set.of("prompt", "input", "initial", "unsolved");
    private static final Set<String> ATTEMPTS =
            Set.of("answer", "response", "reply", "output", "prediction", "completion", "generation");
    private static final Set<String> STORED = Set.of("solution", "truth", "target");
    private static final Set<String> OF_THE_DATA_SET = Set.of("expected", "correct", "reference", "gold", "true");
    private static final Set<String> OF_A_MODEL = Set.of("model", "predicted", "generated", "user", "solver");
    private static final Set<String> FORMS = Set.of("str", "string", "text", "grid", "board");
    private static final Set<String> VARIANTS =
            Set.of("killercage", "thermometer", "arrow", "antiknight", "antiking", "nonconsecutive");

    private static final Set<String> UNSET = Set.of("", "null", "false", "0", "[]", "{}");

    public static final FieldName NONE = of("");

    public static FieldName of(String written) {
        List<String> words = singularWords(written);
        Role role = Role.NONE;
        for (String word : words) {
            // The last word that tells wins, as in puzzle_solution; "board" says least, as in puzzle_board.
            if (PUZZLES.contains(word) || LIKE_PUZZLES.contains(word)) {
                role = Role.PUZZLE;
            } else if (isAttempt(word)) {
                role = Collections.disjoint(words, OF_THE_DATA_SET) ? Role.ATTEMPT : Role.STORED_SOLUTION;
            } else if (STORED.contains(word)) {
                role = Collections.disjoint(words, OF_A_MODEL) ? Role.STORED_SOLUTION : Role.ATTEMPT;
            } else if (word.equals("board") && role == Role.NONE) {
                role = Role.BOARD;
            }
        }
        int last = words.size() - (words.size() > 1 && FORMS.contains(words.get(words.size() - 1)) ? 2 : 1);
        boolean attempt =
                last >= 0 && (isAttempt(words.get(last)) || words.get(last).equals("solution"));
        String joined = String.join("", words);
        return new FieldName(
                normal(written),
                role,
                PUZZLES.contains(joined) || joined.equals("board"),
                attempt,
                VARIANTS.contains(joined));
    }

    public static List<String> texts(List<FieldName> names) {
        return names.stream().map(FieldName::text).toList();
    }

    public static String normal(String written) {
        return Span.of(written.replace('\u00a0', ' ')).trim().toString().toLowerCase(Locale.ROOT);
    }

    /**
     * Whether a field counts as a board by this name, though it holds none; no other board may pass in its place.
     * Numbers and truth values are counts and flags, unless the name is plainly an answer's.
     *
     * @param alone whether the record has just one other board
     * @param besidePuzzle whether one of the other boards is a puzzle
     */
    public boolean promisesBoard(String value, boolean alone, boolean besidePuzzle) {
        boolean bare = text.equals("answer") || text.equals("answers") || text.equals("solution");
        if (!(bare || (namesAttempt && besidePuzzle) || (alone && (namesBoard || text.equals("solutions"))))) {
            return false;
        }
        // A number of eight digits or more is likelier what is left of a board.
        boolean number = value.length() < 8 && value.matches("\\d+([.,]\\d+)?");
        boolean flag = value.length() < 6
                && value.matches(text.endsWith("solution") ? "(?i)true|false|yes|no" : "(?i)true|false");
        return bare || !(flag || (number && !text.endsWith("answer")));
    }

    /** Whether a field of this name and value turns on a rule that is not checked. */
    public boolean setsVariant(String value) {
        return namesVariant && !UNSET.contains(value.toLowerCase(Locale.ROOT));
    }

    public String uncheckedRule() {
        return "the rule " + Wording.quote(text) + " is not checked, so the board cannot be judged";
    }

    /** Also where nothing parts it from the word before, as in {@code modelanswer}. */
    private static boolean isAttempt(String word) {
        return ATTEMPTS.contains(word)
                || word.endsWith("answer")
                || word.endsWith("response")
                || word.endsWith("output");
    }

    /** In lower case, from {@code modelAnswers} or {@code model_answers}. */
    private static List<String> singularWords(String name) {
        List<String> words = new ArrayList<>();
        for (int start = 0, end; start < name.length(); start = Math.max(end, start + 1)) {
            end = start;
            while (end < name.length()
                    && Character.isLetter(name.charAt(end))
                    && !(end > start
                            && Character.isUpperCase(name.charAt(end))
                            && Character.isLowerCase(name.charAt(end - 1)))) {
                end++;
            }
            String word = name.substring(start, end).toLowerCase(Locale.ROOT);
            if (word.equals("replies") || word.startsWith("quiz")) {
                words.add(word.startsWith("quiz") ? "quiz" : "reply");
            } else if (!word.isEmpty()) {
                words.add(word.endsWith("s") ? word.substring(0, word.length() - 1) : word);
            }
        }
        return words;
    }
}
