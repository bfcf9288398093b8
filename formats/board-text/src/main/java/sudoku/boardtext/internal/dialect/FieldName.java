package sudoku.boardtext.internal.dialect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.text.Span;

/**
 * What the name of a field, in a header or as a JSON key, says of its content. Immutable.
 *
 * @param text in lower case, without quotes or white space around it
 * @param written the same in the letter case that it was typed in
 * @param gradingRole its role by more words, such as {@code key}
 * @param namesBoard whether it is just a word for a puzzle or a board, such as {@code quizzes}
 * @param namesAttempt whether it ends in a word for an attempt, as {@code model_answer} does and {@code answer_time} not
 */
public record FieldName(
        String text,
        String written,
        Role role,
        Role gradingRole,
        boolean namesBoard,
        boolean namesAttempt,
        Kind kind,
        RuleKey rule) {

    /** What else the name tells. */
    public enum Kind {
        OTHER,
        ID,

        /** A text on the puzzle's rules, or a list of its drawings. */
        RULES,

        /** What a model wrote on its way to an attempt. */
        THINKING,

        /** Surely the puzzle's own solution, which {@code parsed_solution} is not. */
        SOLUTION
    }

    /** Of two boards in a record, the one with the earlier role is the puzzle. */
    public enum Role {
        PUZZLE,
        NONE,
        BOARD,
        STORED_SOLUTION,
        ATTEMPT
    }

    private static final Set<String> PUZZLES = Set.of("puzzle", "quiz", "question", "clue");
    private static final Set<String> LIKE_PUZZLES = Set.of("prompt", "input", "initial", "given", "unsolved");
    private static final Set<String> ATTEMPTS = Set.of("""
            answer response reply output prediction completion generation pred predict resp guess attempt
            submission""".split("\\s"));
    private static final Set<String> STORED = Set.of("solution", "truth", "target");
    private static final Set<String> OF_THE_DATA_SET =
            Set.of("expected", "correct", "reference", "gold", "golden", "true", "key", "gt", "ideal", "oracle");
    private static final Set<String> OF_A_MODEL = Set.of("model", "pred", "predicted", "generated", "user", "solver");
    private static final Set<String> FORMS = Set.of("str", "string", "text", "grid", "board");
    private static final Set<String> BESIDE_A_SOLUTION =
            Set.of("ground", "official", "stored", "intended", "unique", "full", "puzzle", "sudoku");
    private static final Set<String> IDS = Set.of("id", "uid", "uuid", "guid");
    private static final Set<String> RULES = Set.of("rule", "ruleset", "constraint", "visual");
    private static final Set<String> THINKING = Set.of("""
            reasoning thinking think thought rationale cot scratchpad analysis explanation logprob""".split(" ", -1));
    private static final Map<String, String> PLURALS = Map.of("replies", "reply", "guesses", "guess");

    /** Where nothing parts two words, as in {@code modelanswer} and {@code answerkey}. */
    private static final Pattern SEAM = Pattern.compile("(?=(?:answer|response|output)s?$)|(?<=answer)(?=keys?$)");

    public static final FieldName NONE = of("");

    public static FieldName of(String written) {
        List<String> typed = words(written);
        List<String> words = new ArrayList<>(typed.size());
        for (String word : typed) {
            words.add(singular(word));
        }
        int last = words.size() - (words.size() > 1 && FORMS.contains(words.get(words.size() - 1)) ? 2 : 1);
        String end = last < 0 ? "" : words.get(last);
        String joined = String.join("", words);
        String trimmed = trimmed(written);
        String text = trimmed.toLowerCase(Locale.ROOT);
        boolean isId = IDS.contains(end) && !Character.isDigit(text.charAt(text.length() - 1));
        Role gradingRole = isId ? Role.NONE : roleOf(words, true);
        return new FieldName(
                text,
                trimmed,
                isId ? Role.NONE : roleOf(words, false),
                gradingRole,
                PUZZLES.contains(joined) || joined.equals("board"),
                ATTEMPTS.contains(end) || end.equals("solution"),
                isId ? Kind.ID : kindOf(words, gradingRole),
                RuleKey.of(text, typed, joined));
    }

    /** The user has given a path its role, so its words tell none. */
    public static FieldName ofPath(String text) {
        return new FieldName(text, text, Role.NONE, Role.NONE, false, false, Kind.OTHER, RuleKey.NONE);
    }

    private static Kind kindOf(List<String> words, Role gradingRole) {
        if (!Collections.disjoint(words, RULES)) {
            return Kind.RULES;
        }
        if (gradingRole == Role.STORED_SOLUTION) {
            boolean plain = words.stream()
                    .allMatch(
                            word -> STORED.contains(word) || FORMS.contains(word) || BESIDE_A_SOLUTION.contains(word));
            return plain || !Collections.disjoint(words, OF_THE_DATA_SET) ? Kind.SOLUTION : Kind.OTHER;
        }
        return gradingRole == Role.PUZZLE || Collections.disjoint(words, THINKING) ? Kind.OTHER : Kind.THINKING;
    }

    /** The last word that tells wins, as in {@code puzzle_solution}; "board" says least, as in {@code puzzle_board}. */
    private static Role roleOf(List<String> words, boolean grading) {
        Role role = Role.NONE;
        boolean ofTheDataSet = !Collections.disjoint(words, OF_THE_DATA_SET);
        for (String word : words) {
            if (PUZZLES.contains(word) || LIKE_PUZZLES.contains(word)) {
                role = Role.PUZZLE;
            } else if (ATTEMPTS.contains(word)) {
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

    /** Beside an attempt that the user has named, this is the answer key. */
    public boolean namesAnswer() {
        return text.equals("answer") || text.equals("answers");
    }

    /** Whether it is a puzzle's or a stored solution's, so that its field is never what is to be graded. */
    public boolean rulesOutAttempt() {
        return gradingRole == Role.PUZZLE || gradingRole == Role.STORED_SOLUTION;
    }

    /** Whether the words in its field are an attempt's or its thinking, and so not the puzzle's. */
    public boolean namesWordsOfAttempt() {
        return kind == Kind.THINKING || (namesAttempt && gradingRole == Role.ATTEMPT);
    }

    boolean describesRules() {
        return kind == Kind.RULES;
    }

    public boolean mayHintAtRule() {
        return rule != RuleKey.NONE || describesRules();
    }

    /**
     * Ids, rules and lists of clues are full of numbers, so their fields count as boards only by a whole one. A text
     * under a clue word is held to the usual rule, as it may be the board of a pupil called King.
     */
    public boolean needsWholeBoard(boolean holdsList) {
        boolean ofRules = describesRules() || rule == RuleKey.REGIONS || (holdsList && rule != RuleKey.NONE);
        return kind == Kind.ID || (ofRules && gradingRole == Role.NONE);
    }

    /** Whether a field of this name counts as a board by what it holds. */
    public boolean countsAsBoard(Scan scan, boolean holdsList) {
        return needsWholeBoard(holdsList) ? scan instanceof Scan.Cells && rule != RuleKey.REGIONS : scan.isBoard();
    }

    public static List<String> texts(List<FieldName> names) {
        return names.stream().map(FieldName::text).toList();
    }

    public static String normal(String written) {
        return trimmed(written).toLowerCase(Locale.ROOT);
    }

    /** The same string if nothing changes, since a record may have a hundred thousand keys. */
    private static String trimmed(String written) {
        String trimmed = Span.of(written.replace('\u00a0', ' ')).trim().toString();
        return trimmed.equals(written) ? written : trimmed;
    }

    /**
     * Whether a field counts as a board by this name, though it holds none; no other board may pass in its place.
     * Numbers and truth values are counts and flags, unless the name is plainly an answer's.
     *
     * @param alone whether the record has just one other board
     * @param besidePuzzle whether one of the other boards is a puzzle
     */
    public boolean promisesBoard(String value, boolean alone, boolean besidePuzzle) {
        boolean bare = namesAnswer() || text.equals("solution");
        if (!(bare || (namesAttempt && besidePuzzle) || (alone && (namesBoard || text.equals("solutions"))))) {
            return false;
        }
        return bare || !isCountOrFlag(value);
    }

    /** A number of eight digits or more is likelier what is left of a board. */
    private boolean isCountOrFlag(String value) {
        boolean number = value.length() < 26 && value.matches("-?\\d{1,7}([.,]\\d{1,17})?");
        boolean flag = value.length() < 6
                && value.matches(text.endsWith("solution") ? "(?i)true|false|yes|no" : "(?i)true|false");
        return flag || (number && !text.endsWith("answer"));
    }

    private static String singular(String word) {
        boolean plural = word.endsWith("s") && !word.endsWith("ss") && !word.endsWith("sis");
        String regular = plural ? word.substring(0, word.length() - 1) : word;
        return word.startsWith("quiz") ? "quiz" : PLURALS.getOrDefault(word, regular);
    }

    /** In lower case, from {@code modelAnswers} or {@code model_answers}. */
    private static List<String> words(String name) {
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
                    words.add(word);
                }
            }
        }
        return words;
    }
}
