package sudoku.boardtext.internal.dialect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;

/**
 * What the name of a field, in a header or as a JSON key, says of its content. Immutable.
 *
 * @param text in lower case, without quotes or white space around it
 * @param gradingRole its role by more words, such as {@code pred} and {@code key}
 * @param namesBoard whether it is just a word for a puzzle or a board, such as {@code quizzes}
 * @param namesAttempt whether it ends in a word for an attempt, as {@code model_answer} does and {@code answer_time} not
 * @param namesGuess whether it ends in a word that names an attempt in grading alone, as it may as well name a count
 */
public record FieldName(
        String text,
        Role role,
        Role gradingRole,
        boolean namesBoard,
        boolean namesAttempt,
        boolean namesGuess,
        RuleKey rule) {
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
    private static final Set<String> GUESSES = Set.of("pred", "predict", "resp", "guess", "attempt", "submission");
    private static final Set<String> STORED = Set.of("solution", "truth", "target");
    private static final Set<String> OF_THE_DATA_SET =
            Set.of("expected", "correct", "reference", "gold", "golden", "true", "key", "gt", "ideal", "oracle");
    private static final Set<String> OF_A_MODEL = Set.of("model", "pred", "predicted", "generated", "user", "solver");
    private static final Set<String> FORMS = Set.of("str", "string", "text", "grid", "board");
    private static final Map<String, String> PLURALS = Map.of("replies", "reply", "guesses", "guess");
    private static final Set<String> ANSWERS_OR_KEYS = Set.of("answer", "answers", "output", "outputs");

    /** Where nothing parts two words, as in {@code modelanswer} and {@code answerkey}. */
    private static final Pattern SEAM = Pattern.compile("(?=(?:answer|response|output)s?$)|(?<=answer)(?=keys?$)");

    public static final FieldName NONE = of("");

    public static FieldName of(String written) {
        List<String> words = singularWords(written);
        int last = words.size() - (words.size() > 1 && FORMS.contains(words.get(words.size() - 1)) ? 2 : 1);
        String end = last < 0 ? "" : words.get(last);
        String joined = String.join("", words);
        String text = normal(written);
        boolean board = PUZZLES.contains(joined) || joined.equals("board");
        boolean attempt = ATTEMPTS.contains(end) || end.equals("solution");
        RuleKey rule = RuleKey.of(text, joined);
        return new FieldName(
                text, roleOf(words, false), roleOf(words, true), board, attempt, GUESSES.contains(end), rule);
    }

    /** The user has given a path its role, so its words tell none. */
    public static FieldName ofPath(String text) {
        return new FieldName(text, Role.NONE, Role.NONE, false, false, false, RuleKey.NONE);
    }

    /** The last word that tells wins, as in {@code puzzle_solution}; "board" says least, as in {@code puzzle_board}. */
    private static Role roleOf(List<String> words, boolean grading) {
        Role role = Role.NONE;
        boolean ofTheDataSet = !Collections.disjoint(words, OF_THE_DATA_SET);
        for (String word : words) {
            if (PUZZLES.contains(word) || LIKE_PUZZLES.contains(word)) {
                role = Role.PUZZLE;
            } else if (ATTEMPTS.contains(word) || (grading && GUESSES.contains(word))) {
                role = ofTheDataSet ? Role.STORED_SOLUTION : Role.ATTEMPT;
            } else if (STORED.contains(word) || (grading && OF_THE_DATA_SET.contains(word))) {
                role = ofTheDataSet || Collections.disjoint(words, OF_A_MODEL) ? Role.STORED_SOLUTION : Role.ATTEMPT;
            } else if (word.equals("board") && role == Role.NONE) {
                role = Role.BOARD;
            }
        }
        return role;
    }

    public Role role(boolean grading) {
        return grading ? gradingRole : role;
    }

    /** Data sets give these names to their answer key as often as to an attempt. */
    public boolean mayNameKey() {
        return ANSWERS_OR_KEYS.contains(text);
    }

    /** Whether a field of this name could be what is to be graded. */
    public boolean mayNameAttempt(BooleanSupplier holdsBoard) {
        return gradingRole != Role.PUZZLE
                && gradingRole != Role.STORED_SOLUTION
                && (namesAttempt || namesGuess || holdsBoard.getAsBoolean());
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
        return bare || !isCountOrFlag(value);
    }

    /** A number of eight digits or more is likelier what is left of a board. */
    public boolean isCountOrFlag(String value) {
        boolean number = value.length() < 8 && value.matches("\\d+([.,]\\d+)?");
        boolean flag = value.length() < 6
                && value.matches(text.endsWith("solution") ? "(?i)true|false|yes|no" : "(?i)true|false");
        return flag || (number && !text.endsWith("answer"));
    }

    public boolean namesVariant() {
        return rule != RuleKey.NONE;
    }

    /** Why no board can be judged beside a field of this name and value, or null if it turns on no rule. */
    public @Nullable String uncheckedRule(String value, boolean diagonalsChecked) {
        String remedy = rule == RuleKey.DIAGONAL ? " without --diagonal" : "";
        return rule.isSetBy(value, diagonalsChecked)
                ? "the rule " + Wording.quote(text) + " is not checked" + remedy + ", so the board cannot be judged"
                : null;
    }

    private static String withoutS(String word) {
        return word.endsWith("s") && !word.endsWith("ss") ? word.substring(0, word.length() - 1) : word;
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
            for (String word : SEAM.split(name.substring(start, end).toLowerCase(Locale.ROOT), -1)) {
                if (!word.isEmpty()) {
                    words.add(PLURALS.getOrDefault(word, word.startsWith("quiz") ? "quiz" : withoutS(word)));
                }
            }
        }
        return words;
    }
}
