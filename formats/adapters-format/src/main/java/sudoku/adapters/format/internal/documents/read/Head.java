package sudoku.adapters.format.internal.documents.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.Json;

/**
 * A UTF-8 stream whose start has been looked at, to tell links and documents from all other input. It still yields
 * every byte, and any failure in its place. For one thread at a time.
 *
 * <p>Every input passes through here, so it does little for a classic one, and it waits for no more of a live pipe than
 * the first line or JSON record.
 */
public final class Head extends InputStream {
    private static final int MOST_BYTES = 64 * 1024;

    private final InputStream in;
    private final boolean areRecords;

    /** It starts small, because most HTTP bodies are. */
    private byte[] bytes = new byte[512];

    private int filled;
    private int replayed;
    private boolean ended;
    private @Nullable IOException failure;

    /** What has been read, from the first line that is neither empty nor a comment, one character for each byte. */
    private String content = "";

    private Head(InputStream in, boolean areRecords) {
        this.in = in;
        this.areRecords = areRecords;
    }

    /**
     * Reads the start of a stream.
     *
     * @param areRecords whether the user has said that it holds records, by naming the fields of board and puzzle
     */
    public static Head of(InputStream utf8, boolean areRecords) {
        Head head = new Head(utf8, areRecords);
        do {
            head.readMore();
        } while (!head.ended && head.filled < MOST_BYTES && head.needsMore());
        return head;
    }

    /** Whether an operand is a puzzle's link, even one that will be refused, such as a short link. */
    public static boolean isLink(String text) {
        return Link.mayBeOn(text) && Link.isOn(text);
    }

    /** The input's documents, or null if it is in another format, such as records with a document in a field. */
    public @Nullable Documents documents() {
        if (areRecords) {
            return null;
        }
        String firstLine = content.substring(0, lineEnd(content, 0));
        if (!firstValue().startsWith("{")) {
            return isLink(firstLine) && !Link.isInRecord(firstLine) ? new DocumentLines(text()) : null;
        }
        if (!Json.hasDocument(content)) {
            return null;
        }
        boolean isJsonLines = content.startsWith("{") && content.lines().anyMatch(Json::isWholeDocument);
        if (Json.startsWithDocument(firstValue())) {
            return isJsonLines ? new DocumentLines(text()) : new DocumentValues(text());
        }
        // The first line may be a damaged document, but not if it has a puzzle in one of its fields.
        return isJsonLines && !Json.hasDocument(firstLine) && !isLink(firstLine) ? new DocumentLines(text()) : null;
    }

    private InputStreamReader text() {
        return new InputStreamReader(this, UTF_8);
    }

    /** The content, less the bracket of a list. */
    private String firstValue() {
        return content.startsWith("[") ? content.substring(1).stripLeading() : content;
    }

    /** At most so many of its first bytes, one character for each. */
    public String start(int most) {
        return new String(bytes, 0, Math.min(filled, most), ISO_8859_1);
    }

    /** Whether it starts as JSON does. */
    public boolean isJson() {
        return content.startsWith("{") || content.startsWith("[");
    }

    private boolean needsMore() {
        boolean isInFirstLine = lineEnd(content, 0) == content.length();
        if (areRecords || !isJson()) {
            return isInFirstLine;
        }
        String first = firstValue();
        return hasBytesWaiting() || first.isEmpty() || (first.startsWith("{") ? Json.goesOn(first) : isInFirstLine);
    }

    private static int lineEnd(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
            at++;
        }
        return at;
    }

    private void readMore() {
        if (filled == bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(4 * filled, MOST_BYTES));
        }
        try {
            int count = in.read(bytes, filled, bytes.length - filled);
            ended = count < 0;
            filled += Math.max(count, 0);
        } catch (IOException e) {
            ended = true;
            failure = e;
        }
        String text = new String(bytes, 0, filled, ISO_8859_1);
        int at = 0;
        while (at < text.length() && (text.charAt(at) == '#' || Character.isWhitespace(text.charAt(at)))) {
            at = text.charAt(at) == '#' ? lineEnd(text, at) : at + 1;
        }
        content = text.substring(at);
    }

    private boolean hasBytesWaiting() {
        try {
            return in.available() > 0;
        } catch (IOException cannotTell) {
            return false;
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (replayed < filled || length == 0) {
            int count = Math.min(length, filled - replayed);
            System.arraycopy(bytes, replayed, into, offset, count);
            replayed += count;
            return count;
        }
        if (failure != null) {
            throw failure;
        }
        return ended ? -1 : in.read(into, offset, length);
    }

    @Override
    public int available() throws IOException {
        if (replayed < filled) {
            return filled - replayed;
        }
        return ended ? 0 : in.available();
    }
}
