package org.konane.rules;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;

/** A second move generator that works on the notation's characters and shares no code with the real one. */
public final class NaiveRules {
    private static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private NaiveRules() {}

    /** Each legal move of a position in notation, and the position after it. */
    public static Map<String, String> moves(String position) {
        char mover = position.charAt(position.length() - 1);
        char enemy = mover == 'b' ? 'w' : 'b';
        Map<String, String> moves = new TreeMap<>();
        char[][] start = grid(position);
        for (int y = 0; y < start.length; y++) {
            for (int x = 0; x < start[y].length; x++) {
                for (int[] step : start[y][x] == mover ? STEPS : new int[0][]) {
                    char[][] grid = grid(position);
                    int atX = x;
                    int atY = y;
                    while (at(grid, atX + step[0], atY + step[1]) == enemy
                            && at(grid, atX + 2 * step[0], atY + 2 * step[1]) == '.') {
                        grid[atY][atX] = '.';
                        grid[atY + step[1]][atX + step[0]] = '.';
                        atX += 2 * step[0];
                        atY += 2 * step[1];
                        grid[atY][atX] = mover;
                        String rows = Arrays.stream(grid).map(String::new).collect(joining("/"));
                        moves.put(name(grid, x, y) + "-" + name(grid, atX, atY), rows + " " + enemy);
                    }
                }
            }
        }
        return moves;
    }

    private static char[][] grid(String position) {
        return Arrays.stream(position.split(" ")[0].split("/"))
                .map(String::toCharArray)
                .toArray(char[][]::new);
    }

    private static char at(char[][] grid, int x, int y) {
        return y >= 0 && y < grid.length && x >= 0 && x < grid[y].length ? grid[y][x] : '#';
    }

    private static String name(char[][] grid, int x, int y) {
        return (char) ('a' + x) + "" + (grid.length - y);
    }
}
