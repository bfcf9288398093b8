package sudoku.boardtext.internal.replies;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Tag;
import sudoku.boardtext.internal.cells.Tag.Kind;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Fields.Unscanned;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.dialect.RecordSink;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Span;

/**
 * Takes a text for one reply, so that its drafts are no attempts. Replies may have been saved one after another, so the
 * next one starts at a line that opens the same kind of thinking again, or that thinks or answers after an answer.
 */
public final class ReplyFramer implements Framer {
    /** A box that starts a line, with more in it than a number or a cell's name. */
    private static final Pattern BOX = Pattern.compile("(?i)[\\\\\\[($ ]*\\\\(?:boxed|fbox)\\{(?![^{}]{0,12}})");

    /** After words, where steps are boxed too, a box counts only if it holds cells, or a table or lines that may. */
    private static final Pattern BOXED_CELLS =
            Pattern.compile("(?i)\\\\(?:boxed|fbox)\\{(?:[^{}\\p{L}]{16}|\\s*+(?:\\\\begin|$))");

    private static final Pattern QUOTED_FIELD = Pattern.compile("(?:^|[,;\t])\"");

    private static final String NO_END =
            "the text closes its thinking twice, so it may hold two replies with nothing to"
                    + " show where the first ends; give each reply a field of a JSON or CSV record";

    private final Lines lines;
    private final Notation notation;
    private Reply reply;

    public ReplyFramer(Lines lines, Dialect dialect) {
        this.lines = lines;
        this.notation = dialect.notation();
        this.reply = new Reply(lines.nextLine());
    }

    /** Whether one of these lines has a reply's tag that stands in no field of a table or of JSON. */
    public static boolean findsTagIn(Block head) {
        boolean quoted = false;
        for (int at = 0; at < head.count(); at++) {
            Span line = head.line(at);
            boolean inField = quoted;
            if (line.count('"') % 2 == 1) {
                quoted = !quoted && QUOTED_FIELD.matcher(line.toString()).find();
            }
            if (!inField && !quoted && (opening(line) != null || closesThinking(line))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public long line() {
        return lines.nextLine();
    }

    @Override
    public @Nullable Frame next() throws IOException {
        Block block = lines.peek(Lines.HEAD_BYTES);
        if (block == null && reply.text.size() == 0) {
            return null;
        }
        List<Reply> ended = new ArrayList<>();
        if (block == null) {
            ended.add(reply);
            reply = new Reply(lines.nextLine());
        } else {
            for (int at = 0; at < block.count(); at++) {
                if (reply.endsBefore(block.line(at))) {
                    ended.add(reply);
                    reply = new Reply(block.number(at));
                }
                reply.add(block.line(at));
            }
            lines.take(block, block.count());
            lines.recycle(block.bytes);
        }
        return sink -> ended.forEach(each -> each.readInto(sink));
    }

    /** The first tag of a line, if it opens thinking or an answer, and no other field could come before it. */
    private static @Nullable Tag opening(Span line) {
        List<Tag> tags = Tag.allIn(line);
        if (tags.isEmpty()) {
            boolean boxed = line.contains('\\') && BOX.matcher(line.toString()).lookingAt();
            return boxed ? new Tag(Kind.ANSWER, "", line.from()) : null;
        }
        Tag first = tags.get(0);
        Span before = line.slice(line.from(), first.from());
        boolean opens = first.opensThinking(line) || (first.kind() == Kind.ANSWER && !first.isInSentence(line));
        return opens && ",;\t\"'".chars().noneMatch(mark -> before.contains((char) mark)) ? first : null;
    }

    /** Where the prompt has opened the thinking, a reply has only its closing mark. */
    private static boolean closesThinking(Span line) {
        return Tag.allIn(line).stream()
                .anyMatch(tag ->
                        tag.kind() == Kind.END_OF_THINKING && (tag.from() == line.from() || tag.to() == line.to()));
    }

    /** Whether a line gives an answer in tags or in a box, whatever words come first. */
    private static boolean answers(Span line) {
        Tag first = opening(line);
        return (first != null && first.kind() == Kind.ANSWER)
                || Tag.allIn(line).stream().anyMatch(tag -> tag.kind() == Kind.ANSWER && startsBlock(tag, line))
                || (line.contains('\\') && BOXED_CELLS.matcher(line.toString()).find());
    }

    /** A tag in a sentence is a word, unless it ends its line or is closed on it. */
    private static boolean startsBlock(Tag answer, Span line) {
        Span rest = line.slice(answer.to(), line.to());
        return !answer.isInSentence(line) || rest.trim().isEmpty() || rest.contains('<');
    }

    /** The lines of one reply so far. */
    private final class Reply {
        final long line;
        private final ByteArrayOutputStream text = new ByteArrayOutputStream();
        private final List<String> marks = new ArrayList<>();
        private boolean thinking;
        private boolean answered;
        private boolean inBlock;

        /** The marks that have closed thinking which it did not open, as its prompt had done so. */
        private int bareClosings;

        Reply(long line) {
            this.line = line;
        }

        boolean endsBefore(Span next) {
            Tag tag = opening(next);
            if (tag != null && marks.indexOf(tag.name()) == 0) {
                return true;
            }
            if (thinking) {
                return false;
            }
            if (inBlock) { // a box, which has no name, belongs to the block
                return tag != null && !tag.name().isEmpty();
            }
            if (answered) {
                return tag != null || answers(next) || (bareClosings > 0 && closesThinking(next));
            }
            return tag != null && tag.kind() != Kind.ANSWER && !marks.contains(tag.name()) && endsInFullBoard();
        }

        void add(Span next) {
            // One line past the limit is enough for the reply to be refused as too long.
            if (text.size() <= Lines.MAX_LINE_BYTES) {
                text.write(next.bytes(), next.from(), next.length());
                text.write('\n');
            }
            int said = next.from();
            for (Tag tag : Tag.allIn(next)) {
                if (tag.opensThinking(next)) {
                    thinking = true;
                    if (!marks.contains(tag.name())) {
                        marks.add(tag.name());
                    }
                } else if (tag.kind() == Kind.END_OF_THINKING) {
                    bareClosings += marks.isEmpty() ? 1 : 0;
                    thinking = false;
                    answered = false;
                    said = tag.to();
                }
                inBlock = tag.kind() == Kind.ANSWER && startsBlock(tag, next);
                answered |= tag.kind() == Kind.END_OF_ANSWER;
            }
            answered |= answers(next.slice(said, next.to()));
        }

        void readInto(RecordSink sink) {
            if (bareClosings > 1) {
                sink.broken(line, NO_END);
            } else {
                Unscanned field = asField();
                sink.board(line, field.scan(notation, true), field);
            }
        }

        /** The puzzle in a prompt that was saved with the reply is not full. */
        private boolean endsInFullBoard() {
            return asField().scan(notation, true) instanceof Scan.Cells cells && !cells.hasBlank();
        }

        private Unscanned asField() {
            Span all = new Span(text.toByteArray(), 0, text.size());
            return (size, asAttempt) -> new CellScanner(size).scanAttempt(all);
        }
    }
}
