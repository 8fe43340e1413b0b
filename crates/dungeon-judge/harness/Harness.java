package dungeon;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StreamTokenizer;
import java.util.AbstractMap;
import java.util.Arrays;

/** Answers each grid on standard input with the class Solution. */
final class Harness {
    private static final long STACK_BYTES = 64 << 20;
    private static final PrintStream JUDGE = System.out;
    private static final PrintStream ERRORS = System.err;
    private static final StreamTokenizer GRIDS =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    /** Stands in for javafx.util.Pair, which LeetCode supplies. */
    @SuppressWarnings("serial")
    static final class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
        Pair(K key, V value) {
            super(key, value);
        }
    }

    public static void main(String[] args) {
        if (System.getenv("DUNGEON_MUTE") != null) {
            System.setOut(new PrintStream(OutputStream.nullOutputStream()));
            System.setErr(System.out);
        }
        new Thread(null, Harness::serve, "solution", STACK_BYTES).start();
    }

    private static void serve() {
        try {
            tell("ready");
            while (GRIDS.nextToken() != StreamTokenizer.TT_EOF) {
                int[][] dungeon = new int[(int) GRIDS.nval][nextInt()];
                for (int[] row : dungeon) {
                    for (int col = 0; col < row.length; col++) {
                        row[col] = nextInt();
                    }
                }
                tell(String.valueOf(new Solution().calculateMinimumHP(dungeon)));
            }
            System.exit(0);
        } catch (Throwable error) {
            show(error);
            System.exit(1);
        }
    }

    private static int nextInt() throws IOException {
        GRIDS.nextToken();
        return (int) GRIDS.nval;
    }

    /** Writes to the judge. The mark tells our lines from the solution's prints. */
    private static void tell(String message) {
        JUDGE.print("\036dungeon:".concat(message).concat("\n"));
        JUDGE.flush();
    }

    /** Prints the top of a stack trace, without the harness. */
    private static void show(Throwable error) {
        error.setStackTrace(Arrays.stream(error.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().equals(Harness.class.getName()))
                .limit(10)
                .toArray(StackTraceElement[]::new));
        error.printStackTrace(ERRORS);
    }
}
