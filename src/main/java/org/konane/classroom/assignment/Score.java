package org.konane.classroom.assignment;

import java.util.List;

/** Several items added up. */
public record Score(Status status, int done, int total, int wrongTries, int hints) {
    public static Score of(List<Item> items) {
        List<Effort> efforts = items.stream().map(Item::effort).toList();
        int done = (int) efforts.stream().filter(Effort::isDone).count();
        boolean begun = efforts.stream().anyMatch(effort -> effort.status() != Status.NOT_BEGUN);
        return new Score(
                !begun ? Status.NOT_BEGUN : done == efforts.size() ? Status.DONE : Status.BEGUN,
                done,
                efforts.size(),
                efforts.stream().mapToInt(Effort::wrongTries).sum(),
                efforts.stream().mapToInt(Effort::hints).sum());
    }

    public boolean isDone() {
        return status == Status.DONE;
    }
}
