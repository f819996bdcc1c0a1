package org.konane.learner;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one feature keeps about a learner, for them to download. Each feature with a table has such a bean. */
public interface LearnerData {
    /** The heading of its rows in the download. */
    String name();

    /** Plain rows of text, numbers and times. */
    List<Map<String, @Nullable Object>> rows(long learnerId);
}
