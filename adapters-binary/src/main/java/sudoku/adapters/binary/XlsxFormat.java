package sudoku.adapters.binary;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;
import sudoku.adapters.format.InputFormat;

/** An Excel workbook. Its first bytes only say that it is a zip file, so it answers for all of those. Thread-safe. */
final class XlsxFormat implements InputFormat {
    @Override
    public String name() {
        return "xlsx";
    }

    @Override
    public boolean recognises(byte[] head) {
        return Signature.begins(head, "PK\3\4") || Signature.begins(head, "PK\5\6");
    }

    @Override
    public Parts open(InputStream in, OptionalInt size) throws IOException {
        return open(in, new SizeAlone(size));
    }

    @Override
    public Parts open(InputStream in, Context context) throws IOException {
        return SheetParts.open(in, context);
    }

    @Override
    public boolean readsSymbols() {
        return true;
    }
}
