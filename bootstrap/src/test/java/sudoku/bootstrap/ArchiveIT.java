package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The archive, unpacked outside the checkout as a user would. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    private static final String TOTALS =
            "1 board: 1 passed, 0 failed (1 valid: 1 solved, 0 incomplete; 0 invalid; 0 unreadable); 0 lines skipped\n";

    @TempDir
    static Path folder;

    @BeforeAll
    static void unpack() throws Exception {
        Shell result = Shell.run(folder, """
                mkdir 'my tools' && tar -xzf '%s'/sudoku-*.tar.gz -C 'my tools' && mv 'my tools'/sudoku-* 'my tools/app' &&
                ln -s 'my tools/app/bin/sudoku' link && echo 1234341221434321 >'my board'
                """.formatted(Shell.TARGET));

        assertThat(result).isEqualTo(new Shell(0, ""));
    }

    @Test
    void holdsTheLaunchersTheJarAndTheCompletion() throws Exception {
        assertThat(Shell.run(folder, "cd 'my tools/app' && find . -type f")
                        .output()
                        .lines())
                .containsExactlyInAnyOrder(
                        "./bin/sudoku",
                        "./bin/sudoku.cmd",
                        "./lib/sudoku.jar",
                        "./share/bash-completion/completions/sudoku");
    }

    @ParameterizedTest
    @CsvSource({
        "check --require un, unique",
        "check --output c, csv",
        "check --format n, npy",
        "grade --output c, csv",
        "check --only f, failed",
        "grade --j, --join",
        "grade --k, --keep"
    })
    void bashCompletesOptionsAndTheirValues(String typed, String completion) throws Exception {
        Shell result = Shell.run(folder, """
                bash -c '. "my tools/app/share/bash-completion/completions/sudoku"
                  COMP_LINE="sudoku %s"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                  _complete_sudoku 2>/dev/null; echo "${COMPREPLY[@]}"'
                """.formatted(typed));

        assertThat(result.output().strip()).isEqualTo(completion);
    }

    @Test
    void bashFallsBackOnTheNamesOfFiles() throws Exception {
        Shell result = Shell.run(folder, """
                bash -c '. "my tools/app/share/bash-completion/completions/sudoku"; compopt() { echo "$@"; }
                  COMP_LINE="sudoku check bo"; COMP_WORDS=($COMP_LINE); COMP_CWORD=2
                  _complete_sudoku 2>/dev/null'
                """);

        assertThat(result.output().strip()).isEqualTo("-o default");
    }

    @Test
    void theJarRunsByItself() throws Exception {
        assertThat(Shell.run(folder, "\"$JAVA_HOME/bin/java\" -jar 'my tools/app/lib/sudoku.jar' --version")
                        .output())
                .matches("sudoku \\d+\\.\\d+\\.\\d+\\S*\n");
    }

    @Test
    void aWrongJavaHomeIsNamed() throws Exception {
        Shell result = Shell.run(folder, "JAVA_HOME=/absent ./link --version");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.output()).contains("JAVA_HOME");
    }

    @ParameterizedTest
    @ValueSource(strings = {"LC_ALL=C", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"})
    void opensAnyNameThroughALinkWithNowhereToCacheAndNoUsableLocale(String locale) throws Exception {
        Shell result = Shell.run(folder, """
                name=$(printf 'r\\303\\244tsel') && cp 'my board' "$name" && unset LC_ALL LC_CTYPE
                %s XDG_CACHE_HOME=/dev/null/cache ./link check --summary "$name"; rm "$name"
                """.formatted(locale));

        assertThat(result.output()).endsWith(TOTALS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"})
    void theUserMayChooseAnotherCollector(String variable) throws Exception {
        Shell result = Shell.run(folder, variable + "=-XX:+UseG1GC \"$SUDOKU\" check --summary 'my board' 2>/dev/null");

        assertThat(result).isEqualTo(new Shell(0, TOTALS));
    }

    @Test
    void aMistypedJvmOptionIsStatus2AndNamedOnStandardError() throws Exception {
        Shell result = Shell.run(folder, "JAVA_OPTS=-XX:+Mistyped \"$SUDOKU\" check 'my board' 2>&1 >/dev/null");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.output()).contains("Unrecognized VM option 'Mistyped'");
    }

    /** A stand-in for Java counts the archives that it is asked for, which is much quicker than making them. */
    @Test
    void onlyAChangedJarMakesAnotherClassDataArchive() throws Exception {
        Shell result = Shell.run(folder, """
                cp -R 'my tools/app' copy && mkdir -p fake/bin && touch -t 203701010000 copy/lib/sudoku.jar
                printf '#!/bin/sh\\ncase $* in *-Xshare:dump*) echo >>dumps; exit 1;; esac\\n' >fake/bin/java
                chmod +x fake/bin/java
                export JAVA_HOME="$PWD/fake" XDG_CACHE_HOME="$PWD/fake/cache"
                for zone in UTC0 UTC0 JST-9; do TZ=$zone copy/bin/sudoku; done
                grep -c '' dumps
                printf changed | dd of=copy/lib/sudoku.jar conv=notrunc 2>/dev/null && copy/bin/sudoku
                grep -c '' dumps
                """);

        assertThat(result.output()).isEqualTo("1\n2\n");
    }

    @Test
    void aClassDataArchiveThatIsWrittenTwiceAtOnceOrDamagedCostsOnlyTime() throws Exception {
        Shell result = Shell.run(folder, """
                export XDG_CACHE_HOME="$PWD/my cache"
                check() { ./link check --summary 'my board'; }
                check & check; wait
                for archive in 'my cache'/sudoku/*.jsa; do
                  chmod u+w "$archive" && dd if=/dev/zero of="$archive" bs=4096 seek=9 count=3000 conv=notrunc 2>/dev/null
                done
                check
                JAVA_OPTS=-Xlog:class+load ./link --version | grep -c 'logging.Logger source: shared'
                ls 'my cache/sudoku' | grep -c .
                """);

        assertThat(result.output()).isEqualTo(TOTALS.repeat(3) + "1\n1\n");
    }
}
