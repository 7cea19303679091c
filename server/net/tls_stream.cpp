#include "server/net/tls_stream.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include <utility>

namespace leyline::server {

// OpenSSL's own socket BIO uses write(2), which raises SIGPIPE in whatever program embeds the server.
const BIO_METHOD* TlsStream::socket_method() {
    static const BIO_METHOD* const method = [] {
        BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "leyline socket");
        BIO_meth_set_write(made, [](BIO* bio, const char* bytes, int count) {
            auto& self = *static_cast<TlsStream*>(BIO_get_data(bio));
            return self.note_transfer(bio, self.socket_.send({bytes, bytes + count}), Need::Writable);
        });
        BIO_meth_set_read(made, [](BIO* bio, char* bytes, int count) {
            auto& self = *static_cast<TlsStream*>(BIO_get_data(bio));
            return self.note_transfer(bio, self.socket_.receive({bytes, bytes + count}), Need::Readable);
        });
        BIO_meth_set_ctrl(made, [](BIO*, int command, long, void*) { return command == BIO_CTRL_FLUSH ? 1L : 0L; });
        return made;
    }();
    return method;
}

TlsStream::TlsStream(SSL_CTX& context, std::intptr_t socket) : tls_(SSL_new(&context), SSL_free), socket_(socket) {
    BIO* bio = tls_ ? BIO_new(socket_method()) : nullptr;
    if (bio == nullptr) throw std::bad_alloc{};
    BIO_set_data(bio, this);
    BIO_set_init(bio, 1);
    SSL_set_bio(tls_.get(), bio, bio);
    SSL_set_accept_state(tls_.get());
    SSL_set_read_ahead(tls_.get(), 1);
    SSL_set_mode(tls_.get(),
                 SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER | SSL_MODE_RELEASE_BUFFERS);
}

TlsStream::Need TlsStream::handshake() { return outcome(SSL_do_handshake(tls_.get())); }

TlsStream::Progress TlsStream::read(std::span<char> into) {
    std::size_t count = 0;
    const Need need = outcome(SSL_read_ex(tls_.get(), into.data(), into.size(), &count));
    return {need, count};
}

TlsStream::Progress TlsStream::write(std::string_view bytes) {
    Progress progress;
    while (progress.need == Need::Nothing && progress.bytes < bytes.size()) {
        const std::string_view rest = bytes.substr(progress.bytes);
        std::size_t count = 0;
        progress.need = outcome(SSL_write_ex(tls_.get(), rest.data(), rest.size(), &count));
        progress.bytes += count;
    }
    return progress;
}

TlsStream::Need TlsStream::shut_down() {
    if (failed_ || SSL_is_init_finished(tls_.get()) == 0) return Need::Closing;
    // Zero is for sent, with the peer's own still to come.
    const Need need = outcome(SSL_shutdown(tls_.get()) >= 0 ? 1 : 0);
    return need == Need::Readable ? Need::Nothing : need;
}

int TlsStream::note_transfer(BIO* bio, platform::ImpatientSocket::Transfer transfer, Need if_blocked) {
    blocked_on_ = transfer.would_wait ? if_blocked : Need::Nothing;
    BIO_clear_retry_flags(bio);
    if (transfer.would_wait)
        BIO_set_flags(bio, BIO_FLAGS_SHOULD_RETRY | (if_blocked == Need::Readable ? BIO_FLAGS_READ : BIO_FLAGS_WRITE));
    return transfer.bytes;
}

// Not by SSL_get_error, which is right only if the thread's error queue is emptied before every call.
TlsStream::Need TlsStream::outcome(int result) {
    const Need blocked_on = std::exchange(blocked_on_, Need::Nothing);
    if (result > 0) return Need::Nothing;
    if (blocked_on != Need::Nothing) return blocked_on;
    failed_ = (SSL_get_shutdown(tls_.get()) & SSL_RECEIVED_SHUTDOWN) == 0 || ERR_peek_last_error() != 0;
    const unsigned long error = ERR_peek_last_error();
    const char* reason = ERR_reason_error_string(error);
    if (reason != nullptr && ERR_GET_REASON(error) != SSL_R_UNEXPECTED_EOF_WHILE_READING) objection_ = reason;
    ERR_clear_error();
    return Need::Closing;
}

}  // namespace leyline::server
