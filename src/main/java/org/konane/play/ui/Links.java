package org.konane.play.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.konane.web.Texts.text;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Location;
import java.net.URLEncoder;
import java.util.Optional;
import org.konane.learner.Visitor;
import org.konane.play.Games;
import org.konane.play.SavedGame;
import org.konane.rules.Position;
import org.konane.web.Addresses;
import org.konane.web.PageNotFoundException;

/** The addresses of this feature's pages. */
final class Links {
    static final String PLAY = "play";
    static final String ANALYSIS = Addresses.ANALYSIS;

    private Links() {}

    static String game(String id) {
        return "game/" + id;
    }

    static String review(String id) {
        return game(id) + "/review";
    }

    static String retry(String id, int ply) {
        return game(id) + "/retry/" + ply;
    }

    static String analysis(Position position) {
        return Addresses.analysis(position);
    }

    /** A teacher's page, which the classroom serves. */
    static String assign(Position position) {
        return "teach/assign?position=" + URLEncoder.encode(position.toString(), UTF_8);
    }

    static void go(String address) {
        Location location = new Location(address);
        UI.getCurrent().navigate(location.getPath(), location.getQueryParameters());
    }

    /** As {@link #gameIn}, for a page on which the solver shows the best moves. */
    static SavedGame gameToStudyIn(BeforeEnterEvent event, Games games) {
        return Optional.of(gameIn(event, games))
                .filter(SavedGame::allowsHelp)
                .orElseThrow(() -> new PageNotFoundException(text("play.review.not-yet")));
    }

    /** The visitor's game that the address names, or the friendly page. */
    static SavedGame gameIn(BeforeEnterEvent event, Games games) {
        return games.find(Visitor.current(), Addresses.parameter(event, "id"))
                .orElseThrow(() -> new PageNotFoundException(text("play.not-found")));
    }
}
