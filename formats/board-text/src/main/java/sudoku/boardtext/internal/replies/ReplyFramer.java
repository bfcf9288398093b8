package sudoku.boardtext.internal.replies;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.Notation;
import sudoku.boardtext.internal.cells.Tag;
import sudoku.boardtext.internal.cells.Tag.Kind;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Fields.Unscanned;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.text.Block;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Span;

/**
 * Takes a text for one reply, so that its drafts are no attempts. Replies may have been saved one after another, so the
 * next one starts at a line that opens the same kind of thinking again, or that opens anything after an answer.
 */
public final class ReplyFramer implements Framer {
    /** A box that starts a line, with more in it than a number or a cell's name. */
    private static final Pattern BOX = Pattern.compile("(?i)[\\\\\\[($ ]*\\\\(?:boxed|fbox)\\{(?![^{}]{0,12}})");

    private static final Pattern QUOTED_FIELD = Pattern.compile("(?:^|[,;\t])\"");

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
        return sink -> {
            for (Reply each : ended) {
                Span text = new Span(each.text.toByteArray(), 0, each.text.size());
                Unscanned field = (size, asAttempt) -> new CellScanner(size).scanAttempt(text);
                sink.board(each.line, field.scan(notation, true), field);
            }
        };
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

    /** The lines of one reply so far. */
    private static final class Reply {
        final long line;
        final ByteArrayOutputStream text = new ByteArrayOutputStream();
        private @Nullable String firstMark;
        private boolean thinking;
        private boolean answered;

        Reply(long line) {
            this.line = line;
        }

        boolean endsBefore(Span next) {
            Tag tag = opening(next);
            return tag != null && (tag.name().equals(firstMark) || (answered && !thinking));
        }

        void add(Span next) {
            // One line past the limit is enough for the reply to be refused as too long.
            if (text.size() <= Lines.MAX_LINE_BYTES) {
                text.write(next.bytes(), next.from(), next.length());
                text.write('\n');
            }
            Tag first = opening(next);
            answered |= first != null && first.kind() == Kind.ANSWER;
            for (Tag tag : Tag.allIn(next)) {
                if (tag.opensThinking(next)) {
                    thinking = true;
                    firstMark = firstMark == null ? tag.name() : firstMark;
                } else if (tag.kind() == Kind.END_OF_THINKING) {
                    thinking = false;
                    answered = false;
                }
                answered |= tag.kind() == Kind.END_OF_ANSWER;
            }
        }
    }
}
