#include "client/modes/fishing/hud/news.hpp"

#include <utility>

#include "shared/modes/fishing/model/requests.hpp"

namespace leyline::fishing::front {

void News::show(const pb::Event& event, const pb::Content& content, const Water& water, const View& view) {
    const ui::Dictionary& words = *words_;
    const auto name_it = [&](const std::string& key, const char* kind, ui::Toasts::Tone tone) {
        toasts_.push_back({words("fishing.toast." + key, {{"name", name_in(words, kind, event.id())}}), tone});
    };
    switch (event.kind()) {
        case pb::Event::KIND_QUEST_FINISHED:
            if (const pb::Quest* quest = find_id(content.quests(), event.id())) {
                toasts_.push_back({words("fishing.toast.quest", {{"quest", quest_words(words, water.lake, *quest)},
                                                                 {"coins", quest->coins()}})});
            }
            return;
        case pb::Event::KIND_ACHIEVEMENT_UNLOCKED:
            if (const pb::Achievement* achievement = find_id(content.achievements(), event.id())) {
                toasts_.push_back(
                    {words("fishing.toast.achievement", {{"name", name_in(words, "achievement", event.id())},
                                                         {"bonus", bonus_words(words, achievement->bonus())}})});
            }
            return;
        case pb::Event::KIND_REQUEST_FINISHED:
        case pb::Event::KIND_REQUEST_MADE: return show_request(event, content, water);
        case pb::Event::KIND_GIFT_RECEIVED: return name_it("gift", "tackle", ui::Toasts::Tone::Reward);
        case pb::Event::KIND_WATER_OPENED: return name_it("water", "water", ui::Toasts::Tone::Reward);
        case pb::Event::KIND_HINTED: return name_it("hint", "species", ui::Toasts::Tone::News);
        case pb::Event::KIND_BOSS_SIGHTED:
            toasts_.push_back(
                {words("fishing.toast.boss", {{"name", boss_name(words, water)}}), ui::Toasts::Tone::News});
            return;
        case pb::Event::KIND_TRAVELLED:
            speeches_.clear();
            spoken_seconds_ = 0;
            return greet(content, water, view);
        default: return;
    }
}

void News::show_request(const pb::Event& event, const pb::Content& content, const Water& water) {
    const pb::Request* request = find_id(content.requests(), event.id());
    if (request == nullptr) return;
    if (event.kind() == pb::Event::KIND_REQUEST_FINISHED) {
        toasts_.push_back({(*words_)("fishing.toast.request", {{"coins", request->coins()}})});
        return say(*request, "_thanks");
    }
    const pb::Character* character = find_id(content.characters(), request->character());
    if (character != nullptr && character->water() == water.id()) say(*request, "");
}

void News::greet(const pb::Content& content, const Water& water, const View& view) {
    if (!is_living_water(content, view)) return;
    for (const pb::Character& character : content.characters()) {
        if (character.water() != water.id()) continue;
        if (const pb::Request* request = present_request(content, *view.progress, character)) say(*request, "");
    }
}

void News::say(const pb::Request& request, const std::string& suffix) {
    constexpr std::size_t kMostWaiting = 4;
    const std::string key = "fishing.request." + request.id() + suffix;
    if (!words_->has(key)) return;
    if (speeches_.size() == kMostWaiting) speeches_.pop_front();
    speeches_.push_back({request.character(), (*words_)(key)});
}

void News::toast(ui::Toasts& toasts) {
    for (Toast& waiting : std::exchange(toasts_, {})) toasts.show(std::move(waiting.text), waiting.tone);
}

void News::speak(const Hud& hud) {
    if (speeches_.empty()) return;
    const Speech& speech = speeches_.front();
    if (const pb::Character* speaker = find_id(hud.content.characters(), speech.character))
        draw_speech(hud, *speaker, speech.text);
    spoken_seconds_ += hud.ui.frame_seconds();
    if (spoken_seconds_ < 3 + static_cast<float>(gfx::decode_utf8(speech.text).size()) / 18) return;
    speeches_.pop_front();
    spoken_seconds_ = 0;
}

}  // namespace leyline::fishing::front
