package sudoku.bootstrap;

/** Run once by the launcher, which records the classes that these typical commands load and archives them. */
final class Rehearsal {
    /** Between them, these two have every kind of clue. */
    private static final String F_PUZZLES = """
            {"size":4,"title":"Rehearsal","ruleset":"Cages show their sums.",
             "grid":[[{"value":1,"given":true},{"givenPencilMarks":[2,3]},{},{}],[{},{},{},{}],
                     [{},{"value":1,"given":true},{},{}],[{},{},{},{}]],
             "solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1],
             "killercage":[{"cells":["R1C1","R1C2"],"value":"3"}],"nabner":[{"lines":[["R1C1","R2C1"]]}],
             "zipperline":[{"lines":[["R1C1","R1C2","R1C3","R1C4"]]}],"line":[{"lines":[["R1C1","R2C1"]]}],
             "thermometer":[{"lines":[["R3C1","R1C3","R1C4"],["R2C3","R2C4"],["R2C1","R2C2"]]}],
             "whispers":[{"lines":[["R1C1","R2C1"]]}],"boxindexer":[{"cells":["R1C1"]}]}""";

    private static final String SUDOKUMAKER = """
            {"formatVersion":"1.5.0","puzzle":{"size":4,"cells":[{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}],
             "constraints":[{"type":1,"regions":[0,0,0,1,0,1,1,1,2,2,3,3,2,2,3,3]},
              {"type":10},{"type":11},{"type":12},{"type":13},{"type":14},{"type":15},
              {"type":100,"cells":[1]},{"type":101,"cells":[0]},{"type":102,"cells":[3]},{"type":103,"cells":[0]},
              {"type":200,"clues":[{"edge":1,"value":1}]},{"type":201,"clues":[{"edge":1,"value":2}],"negative":[2]},
              {"type":202,"clues":[{"edge":2,"value":5}],"negative":[5,10]},
              {"type":300,"thermometers":[[0,1]]},{"type":300,"thermometers":[[0,1]],"slow":true},
              {"type":301,"cages":[{"cells":[0,1,2],"value":6}]},{"type":302,"groups":[[0,6]]},
              {"type":303,"clues":[{"corner":6,"digits":[1]}]},{"type":305,"cells":[0,5]},
              {"type":400,"lines":[[0,1]]},{"type":402,"lines":[[0,6]]},{"type":403,"lines":[[0,1,2]]},
              {"type":404,"lines":[[1,2,3]]},{"type":407,"lines":[[0,5,2]]},{"type":409,"lines":[[0,4,1]]},
              {"type":406,"lines":[[0,1]],"groups":[2,12,16]},{"type":406,"lines":[[0,1]],"groups":[4,8,18]},
              {"type":408,"bulbsWithArrows":[{"bulbCells":[2],"arrows":[[2,1,0]]}]},
              {"type":500,"clues":[{"outerCell":2,"value":5,"diagonal":-1}]},
              {"type":501,"clues":[{"outerCell":6,"value":5}]},{"type":502,"clues":[{"outerCell":6,"value":1}]},
              {"type":503,"clues":[{"outerCell":6,"value":4}]},{"type":504,"clues":[{"outerCell":6,"value":1}]},
              {"type":600,"cells":[0]},{"type":601,"cells":[0]}]}}""";

    /** An empty 1×1 grid. */
    private static final String LINK =
            "sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoWzn%2BRdAMYo2bdAQDawAL4BdadKA";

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
        check(F_PUZZLES);
        check("--require", "unique", "--output", "json", F_PUZZLES, SUDOKUMAKER, (LINK + "\n").repeat(40));
    }

    private static void check(String... options) {
        String[] args = new String[options.length + 1];
        args[0] = "check";
        System.arraycopy(options, 0, args, 1, options.length);
        Main.cli().run(args);
    }
}
