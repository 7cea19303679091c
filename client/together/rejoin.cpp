#include "client/together/rejoin.hpp"

#include "client/hosting/hosting.hpp"
#include "client/net/back_off.hpp"
#include "client/net/connection.hpp"
#include "client/screens/current_server.hpp"
#include "client/screens/dialog.hpp"
#include "client/together/titled_screen.hpp"
#include "client/together/way_back.hpp"
#include "shared/core/files.hpp"
#include "shared/core/text.hpp"
#include "shared/wire/invite.hpp"

namespace leyline::client {
namespace {

constexpr std::string_view kRejoinScreen = "rejoin";
constexpr std::size_t kLongestNote = 16 << 10;

v1::Whereabouts whereabouts(const Context& context) {
    v1::Whereabouts place = place_on_server(context);
    if (place.role() == v1::Whereabouts::ROLE_NOWHERE) return place;
    const std::optional<RemoteServer>& remote = context.server.remote();
    std::optional<wire::Invite> invite = context.server.visited();
    if (invite && remote && remote->password.empty()) {
        if (!place.party().code().empty()) invite->code = place.party().code();
        place.set_invite(wire::to_string(*invite));
    } else if (remote) {
        place.mutable_other()->set_place(to_string(*remote));
        place.mutable_other()->set_password(remote->password);
    } else {
        place.mutable_own()->set_open(context.hosting.is_open());
    }
    return place;
}

class RejoinScreen final : public Dialog {
public:
    RejoinScreen(Context& context, v1::Whereabouts place) : Dialog(context), place_(std::move(place)) {}

    [[nodiscard]] std::string_view name() const override { return kRejoinScreen; }

    void update(const FrameTime& time) override {
        if (way_back_) way_back_->update(time.seconds);
    }

    void draw(ui::Ui& ui) override {
        ui::modal(ui, name(), {560, 300}, words()("rejoin.title"), [&](gfx::Rect rest) {
            draw_buttons(ui, button_row(ui, rest));
            v1::MatchOptions options = place_.party().options();
            options.clear_modifiers();
            ui::centred_paragraph(ui, gfx::cut_top(rest, 52), name_match(context(), options), ui.heading(20));
            const bool known = v1::Whereabouts::Role_IsValid(place_.role());
            const std::string role = short_name(known ? place_.role() : v1::Whereabouts::ROLE_PLAYING);
            draw_outcome(ui, rest, words()(stage_ == Stage::Offered ? "rejoin." + role : "lost.trying"));
        });
    }

private:
    enum class Stage { Offered, Connecting, Entering, Lapsed };

    void draw_buttons(ui::Ui& ui, gfx::Rect row) {
        const bool lapsed = stage_ == Stage::Lapsed;
        const ui::Button go{.label = words()("rejoin.go"),
                            .color = ui::kGreen,
                            .enabled = stage_ == Stage::Offered,
                            .hotkey = ui::Key::Enter};
        if (!lapsed && ui::button(ui, "rejoin.go", gfx::cut_right(row, row.width * 0.56F, 10), go)) connect();
        const ui::Button decline{.label = words()(lapsed ? "rejoin.to_hub" : "rejoin.decline"),
                                 .enabled = stage_ != Stage::Entering,
                                 .hotkey = ui::Key::Escape};
        if (!ui::button(ui, "rejoin.decline", lapsed ? gfx::inset(row, row.width / 4, 0) : row, decline)) return;
        if (stage_ == Stage::Connecting) context().server.cancel_move();
        context().screens.pop();
    }

    void connect() {
        CurrentServer& current = context().server;
        stage_ = Stage::Connecting;
        set_problem({});
        const Session::OnReply then = guarded([this](const Verdict& failure) { failure ? fail(*failure) : enter(); });
        try {
            if (place_.has_own()) return current.remote() ? current.go_solo(then) : enter();
            if (!place_.has_other()) return current.visit(wire::parse_invite(place_.invite()), then);
            current.join({parse_place(place_.other().place()), place_.other().password()}, UsualAccount{}, then);
        } catch (const std::invalid_argument& error) {
            fail(local_failure("damaged_note", error.what()));
        }
    }

    void enter() {
        stage_ = Stage::Entering;
        way_back_.emplace(context(), place_, WayBack::After::Crash, [this](const Verdict& refusal) {
            if (refusal) return fail(*refusal);
            // Only now, so that friends who keep trying find the party under its code.
            if (const Verdict failure = place_.own().open() ? context().hosting.open() : Verdict{})
                context().warn(*failure);
        });
    }

    void fail(const v1::Rejection& why) {
        stage_ = may_pass(why) ? Stage::Offered : Stage::Lapsed;
        set_problem(lapse_words(words(), place_, why));
    }

    v1::Whereabouts place_;
    Stage stage_ = Stage::Offered;
    std::optional<WayBack> way_back_;
};

}  // namespace

Rejoin::Rejoin(Context& context, const std::filesystem::path& data_folder)
    : context_(&context), file_(data_folder / "whereabouts") {
    try {
        make_private_folder(data_folder);
        if (!lock_.emplace(data_folder / "whereabouts.lock").take(platform::FileLock::IfHeld::GiveUp)) lock_.reset();
        if (!lock_ || !exists(file_)) return;
        note_ = read_file(file_, kLongestNote);
    } catch (const std::runtime_error&) {
        return;
    }
    v1::Whereabouts place;
    if (place.ParseFromString(note_) && place.role() != v1::Whereabouts::ROLE_NOWHERE) to_offer_ = std::move(place);
}

void Rejoin::update() {
    const CurrentServer& current = context_->server;
    ScreenStack& screens = context_->screens;
    if (!lock_ || !current.entered() || current.moving() || screens.changing()) return;
    const std::string_view shown = screens.top().name();
    if (current.session().state() == Session::State::Closed || shown == kRejoinScreen || shown == "returning") return;
    const v1::Whereabouts now = whereabouts(*context_);
    if (now.role() != v1::Whereabouts::ROLE_NOWHERE) to_offer_.reset();
    if (!to_offer_) return write_note(now.SerializeAsString());
    if (shown != "hub") return;
    screens.push(make_rejoin_screen(*context_, std::move(*to_offer_)));
    to_offer_.reset();
}

void Rejoin::say_goodbye() {
    if (lock_) write_note({});
    CurrentServer& current = context_->server;
    if (!current.entered() || !current.remote()) return;
    if (place_on_server(*context_).role() != v1::Whereabouts::ROLE_IN_LOBBY) return;
    const auto answered = std::make_shared<bool>(false);
    const auto note_answer = [answered](const Verdict& /*verdict*/) { *answered = true; };
    Session& session = current.session();
    session.party_channel().party().started() ? session.leave_party(note_answer)
                                              : session.leave_match(false, note_answer);
    for (const auto deadline = Clock::now() + std::chrono::milliseconds{500}; !*answered && Clock::now() < deadline;)
        current.poll(std::chrono::milliseconds{10});
}

void Rejoin::write_note(const std::string& note) {
    if (note == note_) return;
    note_ = note;
    try {
        if (note.empty()) {
            remove(file_);
        } else {
            write_file(file_, note, Readers::OwnerOnly);
        }
    } catch (const std::runtime_error&) {
        std::error_code also_failed;
        remove(file_, also_failed);  // an earlier note would lead to the wrong place
    }
}

std::unique_ptr<Screen> make_rejoin_screen(Context& context, v1::Whereabouts place) {
    return std::make_unique<RejoinScreen>(context, std::move(place));
}

}  // namespace leyline::client
