package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** The bytes that a kind of file begins with, written as one character each. */
final class Signature {
    private Signature() {}

    static boolean begins(byte[] head, String signature) {
        return new String(head, 0, Math.min(head.length, signature.length()), ISO_8859_1).equals(signature);
    }
}
