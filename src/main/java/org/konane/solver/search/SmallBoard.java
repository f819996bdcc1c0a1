package org.konane.solver.search;

import org.konane.rules.Position;
import org.konane.solver.table.Table;

/** A board of up to 64 lua, in one {@code long}. */
final class SmallBoard implements Board {
    private final Grid grid;
    private long stones;
    private int side;

    SmallBoard(Grid grid) {
        this.grid = grid;
    }

    @Override
    public void set(Position position) {
        stones = Table.stonesOf(position);
        side = Table.sideOf(position);
    }

    @Override
    public void toggle(long move) {
        stones ^= move;
        side ^= 1;
    }

    @Override
    public boolean canMove() {
        return grid.canMove(stones, grid.colourOf(side));
    }

    @Override
    public void addMovesTo(MoveStack moves) {
        grid.addMoves(stones, grid.colourOf(side), moves);
    }

    @Override
    public int promise() {
        return -grid.freedom(stones, grid.colourOf(side));
    }

    @Override
    public int keyLength() {
        return 1;
    }

    @Override
    public void writeStones(long[] key) {
        key[0] = stones;
    }

    @Override
    public int side() {
        return side;
    }
}
