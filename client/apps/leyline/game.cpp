#include "client/apps/leyline/game.hpp"

#include <fmt/format.h>

#include "client/editor/screens.hpp"
#include "client/modes/registry.hpp"
#include "client/packs/packs_screen.hpp"
#include "client/screens/account_screens.hpp"
#include "client/screens/hub.hpp"
#include "client/screens/screen_faults.hpp"
#include "client/screens/visit_news.hpp"
#include "client/together/screens.hpp"
#include "client/versus/versus_screen.hpp"
#include "shared/core/text.hpp"

namespace leyline::client {
namespace {

constexpr std::size_t kLongestNotice = 1000;
constexpr std::uintmax_t kReplayBudgetBytes = 200 << 20;
constexpr std::chrono::seconds kPatienceWithoutAPlayer{1};
constexpr std::uintmax_t kMediaBudgetBytes = 512 << 20;

std::vector<HubLink> hub_links() {
    std::vector<HubLink> links = together_links();
    links.push_back({"packs.title", "pack", make_packs_screen});
    links.push_back({"editor.title", "draw",
                     [](Context& context) { return editor::make_drafts_screen(context, all_editable_modes()); }});
    return links;
}

}  // namespace

Game::Game(const std::filesystem::path& data, bool testing,
           const std::vector<std::filesystem::path>& packs_for_this_run, Settings settings,
           std::shared_ptr<gfx::Assets> assets)
    : packs_(data, packs_for_this_run),
      launcher_(data, testing, packs_),
      hosting_(launcher_, data / "hosting.json", testing),
      server_([this] { return launcher_.open(words_("hub.first_name")); }, KnownServers{data / "servers.json"},
              ReplayFolder{data / "replays", kReplayBudgetBytes}),
      settings_(std::move(settings)),
      shared_assets_(std::move(assets)),
      shown_packs_(context_, MediaCache{data / "pack-media", kMediaBudgetBytes}),
      context_{assets_, words_,       settings_,          screens_,    server_,           hosting_,
               packs_,  shown_packs_, all_client_modes(), hub_links(), make_versus_screen} {
    screens_.push(make_hub(context_), Transition::Cut);
    server_.on_match_joined([this](const v1::MatchJoined& joined) { shown_packs_.add_those_of_a_run(joined.media()); });
    if (!packs_.in_use().empty()) words_.use_packs({}, packs_.in_use());
    for (const InstalledPacks::Entry& entry : packs_.entries()) {
        if (!entry.problem.empty())
            fmt::print(stderr, "leyline: going on without a pack: {}\n", printable(entry.problem, kLongestNotice));
    }
    if (std::cmp_less(packs_.in_use().size(), std::ranges::count(packs_.entries(), true, &InstalledPacks::Entry::on))) {
        context_.toasts.warn(words_("packs.left_out"));
    }
}

void Game::start_alone() {
    Verdict answer;
    server_.go_solo([&](const Verdict& verdict) { answer = verdict; });
    while (server_.moving()) server_.poll(std::chrono::milliseconds{20});
    if (answer) throw std::runtime_error(answer->detail());
    shown_packs_.update(0);
}

void Game::wait_for_save() {
    const auto deadline = Clock::now() + kPatienceWithoutAPlayer;
    context_.quit = true;
    for (save_watch_.update(0); !save_watch_.may_quit() && Clock::now() < deadline; save_watch_.update(0))
        server_.poll(std::chrono::milliseconds{20});
}

void Game::update(const FrameTime& time) {
    words_.set_language(settings_.language);
    server_.poll();
    shown_packs_.update(time.seconds);
    if (server_.take_loss()) screens_.push(make_connection_lost_screen(context_, server_.session().failure()));
    for (const std::string& notice :
         server_.entered() ? server_.session().take_notices() : std::vector<std::string>{}) {
        context_.toasts.show(words_("hub.notice", {{"text", printable(notice, kLongestNotice)}}));
    }
    if (const std::string trouble = server_.entered() ? server_.session().take_recording_trouble() : "";
        !trouble.empty())
        context_.toasts.warn(words_("hub.not_recorded", {{"detail", trouble}}));
    tell_visit_news(context_);
    invite_watch_.update(time);
    update_screens(screens_, server_, time);
    standing_watch_.update();
    save_watch_.update(time.seconds);
    soundtrack_.update(time.seconds);
    context_.toasts.update(time.seconds);
}

// The modes and the shell share no page but the widgets', so one's can go before the other's are read.
void Game::drop_pictures_of_last_mode(const ClientMode* mode) {
    if (screens_.top().is_overlay() || std::exchange(mode_shown_, mode) == mode || !screens_.changing()) return;
    std::ignore = ui_.sprite("frame").page->texture();
    assets_.release_idle_pages();
}

void Game::draw(sf::RenderTarget& target, ui::InputQueue& input, float seconds) {
    const float scale = ui::canvas_scale(target.getSize(), settings_.ui_scale);
    assets_.begin_frame(governor_.detail());
    batch_.set_detail(governor_.detail());
    sf::RenderTarget& surface = palette_.begin(target, settings_.palette);
    surface.clear(gfx::to_sfml(gfx::kInk));
    batch_.begin(surface, sf::Transform{}.scale(scale, scale));
    const ClientMode* mode = context_.mode_of_screen(screens_.top().name());
    drop_pictures_of_last_mode(mode);
    ui_.set_preferences({.keys = &settings_.keys,
                         .play_controls = mode != nullptr ? mode->controls : std::span<const ui::Control>{},
                         .motion = settings_.motion});
    ui_.begin_frame(batch_, input.next_frame(scale, ui_.typing()), seconds);
    invite_watch_.take_paste(ui_);
    screens_.draw(ui_, [this](const Screen& play) { chat_.draw_over_play(ui_, play); });
    standing_watch_.draw(ui_);
    shown_packs_.draw(ui_);
    save_watch_.draw(ui_);
    context_.toasts.draw(ui_);
    soundtrack_.draw_captions(ui_);
    ui_.end_frame();
    soundtrack_.hear_widgets(ui_);
    screens_.draw_wipe(ui_);
    batch_.flush();
    palette_.finish(target);
    // Only as a screen has come in, since a picture that shows now and then would else be loaded again and again.
    if (std::exchange(screens_were_changing_, screens_.changing()) && !screens_.changing())
        assets_.release_idle_pages();
    context_.stats.draw_calls = gfx::take_draw_call_count();
}

}  // namespace leyline::client
