//! One chat completion, over the OpenAI-compatible API.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use game_host::screens::date;
use serde_json::{Value, json};
use ureq::{
    Agent, Body, Proxy, RequestBuilder,
    http::{Response, header},
    tls::TlsConfig,
};

use super::{Endpoint, Failure, endpoint::UNNAMED};

const LARGEST_REPLY: u64 = 256 * 1024;
/// For a 429 that does not say how long to wait.
const USUAL_PAUSE: u64 = 10;
const LONGEST_PAUSE: u64 = 24 * 60 * 60;
/// For models that think before they answer, which counts against the limit.
const TOKENS_WITH_REASONING: u32 = 4096;

pub struct Question {
    pub instructions: String,
    pub matter: String,
    /// What the answer must conform to, if it is JSON.
    pub schema: Option<Value>,
    pub max_tokens: u32,
    pub temperature: f64,
}

#[derive(Clone)]
pub struct Client {
    agent: Agent,
    endpoint: Endpoint,
    dialect: Dialect,
    silent_until: Option<Instant>,
}

/// What has been learnt of how this server must be asked.
#[derive(Clone, Copy)]
struct Dialect {
    takes_schema: bool,
    takes_sampling: bool,
    /// Whether the model has run out of tokens before.
    thinks: bool,
}

impl Client {
    pub fn new(endpoint: Endpoint) -> Self {
        let proxy = Proxy::try_from_env().filter(|_| !endpoint.is_on_this_machine());
        Self::through(proxy, endpoint)
    }

    fn through(proxy: Option<Proxy>, endpoint: Endpoint) -> Self {
        #[allow(deprecated, reason = "ring lacks only post-quantum key exchange, and builds fast")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .http_status_as_error(false)
            // The player's words and key go to the address that was named, and to no other.
            .max_redirects(0)
            // No connection is kept open, since servers close one while the player is still
            // thinking.
            .max_idle_connections(0)
            .proxy(proxy);
        let dialect = Dialect { takes_schema: true, takes_sampling: true, thinks: false };
        Self { agent: config.build().into(), endpoint, dialect, silent_until: None }
    }

    /// Blocks for no longer than the endpoint's timeout.
    pub fn ask(&mut self, question: &Question) -> Result<String, Failure> {
        let now = Instant::now();
        if let Some(until) = self.silent_until.filter(|&until| until > now) {
            return Err(Failure::RateLimited { seconds: (until - now).as_secs() + 1 });
        }
        let (deadline, mut dialect) = (now + self.endpoint.timeout, self.dialect);
        loop {
            let mut response = self.post(&self.request(question, dialect), deadline)?;
            if let Some(seconds) = pause_asked_for(&response) {
                self.silent_until = Some(Instant::now() + Duration::from_secs(seconds));
                return Err(Failure::RateLimited { seconds });
            }
            let status = response.status();
            let body = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec();
            if status.is_success() {
                self.dialect = dialect;
                let completion = serde_json::from_slice(&body?).or(Err(Failure::Malformed))?;
                if dialect.takes_sampling && !dialect.thinks && ran_out_of_tokens(&completion) {
                    dialect.thinks = true;
                    continue;
                }
                return self.answer_in(&completion);
            }
            // A complaint is never shown: it may quote the key.
            let complaint = String::from_utf8_lossy(&body.unwrap_or_default()).into_owned();
            if self.endpoint.names_no_model() && is_about_model(status.as_u16(), &complaint) {
                self.endpoint.model = self.served_model(deadline)?;
                continue;
            }
            let plainer = dialect.after(status.as_u16(), &complaint, question);
            dialect = plainer.ok_or(Failure::Status(status.as_u16()))?;
        }
    }

    fn request(&self, question: &Question, dialect: Dialect) -> Value {
        let mut request = json!({
            "model": self.endpoint.model,
            "messages": [
                { "role": "system", "content": question.instructions },
                { "role": "user", "content": question.matter },
            ],
            "stream": false,
        });
        if dialect.takes_sampling {
            request["max_tokens"] =
                if dialect.thinks { TOKENS_WITH_REASONING } else { question.max_tokens }.into();
            request["temperature"] = question.temperature.into();
        } else {
            request["max_completion_tokens"] = TOKENS_WITH_REASONING.into();
        }
        if let Some(schema) = question.schema.as_ref().filter(|_| dialect.takes_schema) {
            request["response_format"] = json!({
                "type": "json_schema",
                "json_schema": { "name": "answer", "strict": true, "schema": schema },
            });
        }
        request
    }

    /// The model to ask for when the player has named none, and the server wants a name. Another
    /// machine's may cost money, so one of those is taken only if there is no other.
    fn served_model(&self, deadline: Instant) -> Result<String, Failure> {
        let mut response =
            self.prepared(self.agent.get(self.endpoint.models_url()), deadline)?.call()?;
        let body = response.body_mut().with_config().limit(LARGEST_REPLY).read_to_vec();
        let list: Value = serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default();
        let names =
            list["data"].as_array().into_iter().flatten().filter_map(|it| it["id"].as_str());
        let mut names = names.filter(|&name| name != UNNAMED && !name.contains("embed"));
        let first =
            names.next().filter(|_| self.endpoint.is_on_this_machine() || names.next().is_none());
        first.map(str::to_owned).ok_or(Failure::NoModel)
    }

    fn post(&self, request: &Value, deadline: Instant) -> Result<Response<Body>, Failure> {
        let post = self.agent.post(&self.endpoint.url).content_type("application/json");
        Ok(self.prepared(post, deadline)?.send(request.to_string())?)
    }

    /// With the time that is left, and the key.
    fn prepared<B>(
        &self,
        request: RequestBuilder<B>,
        deadline: Instant,
    ) -> Result<RequestBuilder<B>, Failure> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Failure::TimedOut)?;
        let mut request = request.config().timeout_global(Some(left)).build();
        if let Some(key) = &self.endpoint.key {
            let value = header::HeaderValue::from_str(&format!("Bearer {key}"));
            let mut value = value.or(Err(Failure::BadKey))?;
            value.set_sensitive(true);
            request = request.header(header::AUTHORIZATION, value);
        }
        Ok(request)
    }

    fn answer_in(&self, completion: &Value) -> Result<String, Failure> {
        let choice = &completion["choices"][0];
        if matches!(choice["finish_reason"].as_str(), Some("length" | "content_filter")) {
            return Err(Failure::CutShort);
        }
        let content = choice["message"]["content"].as_str().ok_or(Failure::Malformed)?;
        // Some servers leave a model's reasoning in front of its answer.
        let answer = content.rsplit("</think>").next().unwrap_or(content);
        match self.endpoint.quotes_key(answer) {
            true => Err(Failure::Unfit),
            false => Ok(answer.trim().to_owned()),
        }
    }
}

impl Endpoint {
    fn quotes_key(&self, text: &str) -> bool {
        // A shorter key is a placeholder for a local server, such as "none", and may appear in any
        // answer.
        const SHORTEST_SECRET: usize = 8;
        self.key.as_ref().is_some_and(|key| key.len() >= SHORTEST_SECRET && text.contains(key))
    }
}

impl Dialect {
    /// What to try after a refusal, if leaving something out may help.
    fn after(self, status: u16, complaint: &str, question: &Question) -> Option<Self> {
        let names = |fields: [&str; 2]| fields.iter().any(|field| complaint.contains(field));
        let is_bad_request = matches!(status, 400 | 422);
        if self.takes_sampling && is_bad_request && names(["max_tokens", "temperature"]) {
            return Some(Self { takes_sampling: false, ..self });
        }
        let may_be_schema = is_bad_request || names(["response_format", "json_schema"]);
        (self.takes_schema && question.schema.is_some() && may_be_schema)
            .then_some(Self { takes_schema: false, ..self })
    }
}

impl From<ureq::Error> for Failure {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::TimedOut,
            ureq::Error::BodyExceedsLimit(_) => Self::TooLong,
            ureq::Error::Protocol(_) | ureq::Error::LargeResponseHeader(..) => Self::Malformed,
            ureq::Error::Io(cause) if cause.kind() == std::io::ErrorKind::UnexpectedEof => {
                Self::CutShort
            }
            _ => Self::Unreachable,
        }
    }
}

fn ran_out_of_tokens(completion: &Value) -> bool {
    completion["choices"][0]["finish_reason"] == "length"
}

/// Ollama and vLLM answer 404 for a model that they lack, and some others 400.
fn is_about_model(status: u16, complaint: &str) -> bool {
    let complaint = complaint.to_lowercase();
    complaint.contains("model")
        && (status == 404
            || (status == 400 && complaint.contains(UNNAMED) && !complaint.contains("temperature")))
}

fn pause_asked_for(response: &Response<Body>) -> Option<u64> {
    let header = response.headers().get(header::RETRY_AFTER).and_then(|it| it.to_str().ok());
    let asked = header.and_then(|value| seconds_until(value, date::now()));
    match response.status().as_u16() {
        429 => Some(asked.unwrap_or(USUAL_PAUSE)),
        503 => asked,
        _ => None,
    }
}

/// `Retry-After` holds a number of seconds or a date.
fn seconds_until(retry_after: &str, now: u64) -> Option<u64> {
    let of_date = || {
        let then = chrono::DateTime::parse_from_rfc2822(retry_after).ok()?.timestamp();
        Some(u64::try_from(then).ok()?.saturating_sub(now))
    };
    Some(retry_after.trim().parse().ok().or_else(of_date)?.min(LONGEST_PAUSE))
}

#[cfg(test)]
mod tests {
    use std::{
        io::{Read, Write},
        net::TcpListener,
        thread,
    };

    use super::*;

    /// Plays a SOCKS5 proxy and the server behind it. Gives the port that it was asked to reach.
    fn answer_as_proxy(proxy: &TcpListener) -> u16 {
        let (mut stream, _) = proxy.accept().unwrap();
        let read = |count: usize| {
            let mut bytes = vec![0; count];
            (&stream).read_exact(&mut bytes).unwrap();
            bytes
        };
        let greeting = read(2);
        assert_eq!(greeting[0], 5);
        read(greeting[1].into());
        (&stream).write_all(&[5, 0]).unwrap();
        let asked = read(10);
        (&stream).write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
        while read(1) != b"{" {}
        let body = json!({ "choices": [{ "message": { "content": "Hello" } }] }).to_string();
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream.read_to_end(&mut Vec::new()).ok();
        u16::from_be_bytes([asked[8], asked[9]])
    }

    #[test]
    fn a_socks_proxy_carries_the_question_and_is_never_gone_round() {
        let [proxy, server] = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [way, goal] = [&proxy, &server].map(|it| it.local_addr().unwrap());
        let endpoint = Endpoint::at(&format!("http://{goal}"), Duration::from_secs(60));
        let mut client = Client::through(Proxy::new(&format!("socks5://{way}")).ok(), endpoint);
        let question = Question {
            instructions: String::new(),
            matter: String::new(),
            schema: None,
            max_tokens: 1,
            temperature: 0.0,
        };
        let proxy = thread::spawn(move || {
            let port = answer_as_proxy(&proxy);
            // It hangs up on the second question.
            drop(proxy.accept());
            port
        });
        assert_eq!(client.ask(&question), Ok("Hello".into()));
        assert!(client.ask(&question).is_err());
        assert_eq!(proxy.join().unwrap(), goal.port());
        server.set_nonblocking(true).unwrap();
        assert!(server.accept().is_err(), "the server was reached directly");
    }

    #[test]
    fn retry_after_is_seconds_or_a_date_and_never_more_than_a_day() {
        let minute = "Thu, 01 Jan 1970 00:01:00 GMT";
        assert_eq!([15, 90].map(|now| seconds_until(minute, now)), [Some(45), Some(0)]);
        assert_eq!(seconds_until("120", 0), Some(120));
        assert_eq!(seconds_until(&u64::MAX.to_string(), 0), Some(86_400));
        assert_eq!(seconds_until("soon", 0), None);
    }
}
