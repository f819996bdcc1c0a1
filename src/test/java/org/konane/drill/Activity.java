package org.konane.drill;

/** What a learner is there to do, one tap at a time. */
interface Activity {
    /** Where a new tab opens. */
    String start();

    void act(Tab tab);

    /** Throws {@link Lost} unless all that was ever shown as saved still is. Returns how many things that was. */
    int verify(Tab tab);

    /** Something was shown as saved, and was not. */
    final class Lost extends AssertionError {
        Lost(String what) {
            super(what);
        }
    }
}
