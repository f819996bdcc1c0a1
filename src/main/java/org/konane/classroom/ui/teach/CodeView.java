package org.konane.classroom.ui.teach;

import static org.konane.web.Texts.text;

import com.vaadin.flow.component.html.H1;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.Route;
import java.util.List;
import org.konane.classroom.Classes;
import org.konane.classroom.PublicAddress;
import org.konane.classroom.Room;
import org.konane.classroom.SchoolClass;
import org.konane.classroom.Teachers;
import org.konane.learner.Visitor;
import org.konane.web.Html;
import org.konane.web.Watching;

/** For the projector as the class arrives: where to go, the code, and how many are in. It shows no names. */
@Route(ClassPage.ROUTE + "/code")
final class CodeView extends TeacherPage {
    private final Classes classes;
    private final Room room;
    private final PublicAddress address;
    private final Watching watching;

    CodeView(Teachers teachers, Classes classes, Room room, PublicAddress address, Watching watching) {
        super(teachers);
        this.classes = classes;
        this.room = room;
        this.address = address;
        this.watching = watching;
    }

    @Override
    protected String show(BeforeEnterEvent event) {
        Visitor visitor = Visitor.current();
        SchoolClass group = classes.require(visitor, idIn(event, "class"));
        String join = address.root() + "join";
        Paragraph count = Html.styled("count", new Paragraph());
        Runnable recount = () -> {
            List<Room.Desk> desks = room.desks(visitor, group.id());
            long here = desks.stream()
                    .filter(desk -> desk.status() != Room.Status.NOT_SIGNED_IN)
                    .count();
            count.setText(text("teach.code.count", here, desks.size()));
        };
        recount.run();
        add(Html.div(
                "join-poster",
                Html.div(
                        "stack",
                        new H1(group.name()),
                        new Paragraph(text("teach.code.go-to")),
                        Html.styled("address", new Paragraph(join.replaceFirst("^https?://", ""))),
                        new Paragraph(text("teach.code.type")),
                        Html.styled("class-code", new Paragraph(group.code())),
                        count,
                        Html.div("actions", Html.buttonLink(text("teach.back-to-class"), group.address()))),
                QrCode.of(join + "/" + group.code())));
        watching.watch(count, group.topic() + Room.ARRIVALS, POLL, orElseLeave(recount));
        return group.name();
    }
}
