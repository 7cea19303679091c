// A mod, or the content that a server sends. It is refused with a ContentError, or else a match can be played with it.
#include "shared/match/inputs.hpp"
#include "tests/fuzz/targets/samples.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

// With the top bit of the choice, the input is packed content and not JSON.
constexpr std::size_t kPacked = 128;

// As load_rules does, but without reading the stock JSON again for each input.
std::shared_ptr<const Rules> with_mod(const Rules& stock, std::string_view json) {
    const auto content = stock.mode().blank_content();
    content->ParseFromString(stock.pack().content());
    ContentReader{*content}.merge({"mod.json", std::string{json}});
    return stock.mode().bind(*content);
}

void play_content(std::string_view bytes) {
    const Input input{bytes};
    const Sample& like = sample(input.choice % kPacked);
    std::shared_ptr<const Rules> rules;
    try {
        rules =
            input.choice >= kPacked ? unpack_rules(like.rules->mode(), input.rest) : with_mod(*like.rules, input.rest);
    } catch (const ContentError&) {
        return;
    }
    auto started = rules->start(like.setup);
    const auto* match = std::get_if<0>(&started);
    if (match == nullptr) return;
    for (Seat seat; seat.value < like.setup.players(); ++seat.value) (*match)->apply(seat_taken_input(seat, {}));
    for (const std::string& command : like.commands) (*match)->apply(command_input({}, command));
    exercise(*rules, **match, std::chrono::seconds{3});
}

std::vector<std::string> content_seeds() {
    std::vector<std::string> seeds;
    for (std::size_t choice = 1; choice < samples().size(); choice += kSamplesOfAMode) {
        const Rules& rules = *sample(choice).rules;
        seeds.push_back(make_input(choice + kPacked, {rules.pack().content()}));
        for (const EmbeddedFile& file : rules.mode().stock_content())
            seeds.push_back(make_input(choice, {std::string{file.text}}));
    }
    return seeds;
}

}  // namespace

Target content_target() { return {"content", play_content, content_seeds}; }

}  // namespace leyline::fuzz
