// A replay from a stranger. It may be refused with std::runtime_error, and nothing worse.
#include <sys/mman.h>
#include <unistd.h>
#include <zstd.h>

#include "client/net/replay_link.hpp"
#include "client/net/replay_writer.hpp"
#include "shared/wire/frames.hpp"
#include "tests/fuzz/targets/samples.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

// Mutated bytes seldom get past the compression or the content, so most inputs are given those ready made.
enum class Layer { File, Stream, Messages };
constexpr std::size_t kChoicesInALayer = 64;

std::string header_frame(const Sample& of) {
    v1::ReplayHeader header;
    header.set_format_version(client::kReplayFormatVersion);
    *header.mutable_content() = of.rules->pack();
    return wire::to_frame(header);
}

std::string replay_file(std::string_view stream) {
    std::string packed(ZSTD_compressBound(stream.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), stream.data(), stream.size(), 1));
    return std::string{client::kReplayMagic} + packed;
}

std::filesystem::path file_in_memory(std::string_view bytes) {
    static const int descriptor = memfd_create("replay", 0);
    if (ftruncate(descriptor, 0) != 0 || pwrite(descriptor, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
        throw std::logic_error("cannot write the replay");
    return "/proc/self/fd/" + std::to_string(descriptor);
}

void play_replay(std::string_view bytes) {
    const Input input{bytes};
    const auto layer = static_cast<Layer>(std::min<std::size_t>(input.choice / kChoicesInALayer, 2));
    std::string file{input.rest};
    if (layer == Layer::Messages) file.insert(0, header_frame(sample(input.choice % kChoicesInALayer)));
    if (layer != Layer::File) file = replay_file(file);
    try {
        const auto replay = std::make_shared<const client::Replay>(file_in_memory(file));
        const auto viewer = replay->rules()->make_bot({});
        client::ReplayLink link{replay, replay->tick(replay->size() / 2)};
        for (const client::Clock::time_point now : {client::Clock::time_point{}, client::Clock::now()}) {
            for (const client::ArrivedSnapshot& arrived : link.take_snapshots(now)) viewer->see(arrived.snapshot);
        }
    } catch (const std::runtime_error&) {
        return;
    }
}

std::vector<std::string> replay_seeds() {
    std::vector<std::string> seeds;
    for (std::size_t choice = 1; choice < samples().size(); choice += 2) {
        std::string messages;
        v1::ServerMessage message;
        for (const v1::Snapshot& snapshot : sample(choice).snapshots) {
            *message.mutable_snapshot() = snapshot;
            wire::append_frame(messages, message);
        }
        const std::string stream = header_frame(sample(choice)) + messages;
        seeds.push_back(make_input(choice, {replay_file(stream)}));
        seeds.push_back(make_input(choice + kChoicesInALayer, {stream}));
        seeds.push_back(make_input(choice + 2 * kChoicesInALayer, {messages}));
    }
    return seeds;
}

}  // namespace

Target replays_target() { return {"replays", play_replay, replay_seeds}; }

}  // namespace leyline::fuzz
