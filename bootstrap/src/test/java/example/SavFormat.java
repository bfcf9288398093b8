package example;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;
import java.util.zip.InflaterInputStream;
import sudoku.adapters.format.InputFormat;

/** A game's export: four magic bytes, and then boards as deflated text. */
final class SavFormat implements InputFormat {
    private static final String MAGIC = "SAV1";

    @Override
    public String name() {
        return "sav";
    }

    @Override
    public boolean recognises(byte[] head) {
        return new String(head, US_ASCII).startsWith(MAGIC);
    }

    @Override
    public Parts open(InputStream in, OptionalInt size) throws IOException {
        in.skipNBytes(MAGIC.length());
        return Parts.of(new Text("", new InflaterInputStream(in)));
    }
}
