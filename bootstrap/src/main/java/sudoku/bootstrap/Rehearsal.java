package sudoku.bootstrap;

/** Run once by the launcher, which records the classes that these typical commands load and archives them. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        String board = "12" + ".".repeat(79);
        String wrong = "11" + ".".repeat(79);
        String lines = (board + "\n").repeat(3000);
        String table = "puzzle,solution\n" + board + "," + wrong;
        String grid = "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 .";
        String json = "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,0]]";

        check(wrong);
        check(board, "-", System.getProperty("java.class.path") + ".absent");
        check("--require", "unique", grid);
        check(table, json);
        check("--output", "json", table, json);
        check("--output", "json", "--summary", "{\"id\":1,\"board\":\"" + board + "\"}\n" + json);
        Main.cli().run("grade", "{\"puzzle\":\"" + board + "\",\"response\":\"So: " + wrong + "\"}");
        check("--output", "json", "--summary", "[" + ("\"" + board + "\",").repeat(2000) + "]", lines);
    }

    private static void check(String... options) {
        String[] args = new String[options.length + 1];
        args[0] = "check";
        System.arraycopy(options, 0, args, 1, options.length);
        Main.cli().run(args);
    }
}
