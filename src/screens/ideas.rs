//! The ideas that the player has found and mastered. Each plays in a tiny room, and leads to its drill.

use teratrias_game::demo::Demo;
use teratrias_game::practice::{Course, FINDS_TO_MASTER, Grasp, Practice, example, needs_ex};
use teratrias_game::text::{ideas, modes, practice};
use teratrias_puzzle::{Campaign, Idea, Ideas, Level, Scene};

use crate::screens::prelude::*;

#[component]
pub fn IdeasScreen() -> impl IntoView {
    let store = use_store();
    let practice = store.follow_practice();
    let in_campaigns = Memo::new(move |_| store.results().read().ideas_found());
    use_navigation().keep_scroll(Route::Ideas);
    view! {
        <main class="page ideas">
            <PageHead heading=practice::IDEAS />
            <Keyed key=move || (practice.get(), in_campaigns.get()) let((progress, elsewhere))>
                <Totals progress=progress.clone() elsewhere />
                <p class="note">{store.fill(practice::KEY, &[&FINDS_TO_MASTER])}</p>
                {Campaign::ALL.map(|set| view! { <Shelf set progress=progress.clone() elsewhere /> })}
            </Keyed>
        </main>
    }
}

#[component]
fn Totals(progress: Practice, elsewhere: Ideas) -> impl IntoView {
    let all = Idea::ALL.len();
    let [found, mastered] = [Grasp::Found, Grasp::Mastered].map(|least| {
        let grasps = Idea::ALL
            .iter()
            .map(|&idea| progress.grasp(idea, elsewhere));
        grasps.filter(|&grasp| grasp >= least).count()
    });
    let ((mood, line), level) = (practice::standing(found, mastered, all), progress.level());
    let of_all = move |label, count: usize| view! { <Figure label>{count.to_string()} <small>{format!("/{all}")}</small></Figure> };
    view! {
        <section class="standing card" data-level=level.to_string()>
            <Speech mood line=use_store().say(line) />
            <dl class="figures">
                <Figure label=practice::LEVEL>{level.to_string()}</Figure>
                {of_all(practice::FOUND, found)}
                {of_all(practice::MASTERED, mastered)}
            </dl>
            <Link action="practice" label=practice::MIX icon="practice" look=Look::Strong to=Route::Practice(Course::Mix) />
        </section>
    }
}

/// The ideas that the elements of `set` bring.
#[component]
fn Shelf(set: Campaign, progress: Practice, elsewhere: Ideas) -> impl IntoView {
    let store = use_store();
    let own = (Idea::ALL.iter()).filter(|&&idea| needs_ex(idea) == (set == Campaign::Ex));
    let cards = own.map(|&idea| view! { <IdeaCard idea grasp=progress.grasp(idea, elsewhere) finds=progress.finds(idea) /> });
    let is_locked = !store.results().read_untracked().is_unlocked(set);
    view! {
        <section class="tier">
            <h2 class="eyebrow">{store.say(modes::set(set))}</h2>
            {is_locked.then(|| view! { <p class="note">{store.say(practice::EX_NOTE)}</p> })}
            <ul>{cards.collect_view()}</ul>
        </section>
    }
}

/// An idea that is not known yet keeps its trick to itself.
#[component]
fn IdeaCard(idea: Idea, grasp: Grasp, finds: usize) -> impl IntoView {
    let store = use_store();
    let (level, is_known) = (example(idea)?, grasp > Grasp::Unknown);
    let start = level.board.start().clone();
    let room = match is_known {
        true => view! { <Example level /> }.into_any(),
        false => view! {
            <Thumbnail terrain=start.terrain_layer().clone() items=start.item_layer().clone() player=Some(start.player()) />
            <Icon name="help" />
        }.into_any(),
    };
    Some(view! {
        <li>
            <a class="idea card" href=Route::Practice(Course::Drill(idea)).to_string() data-action="drill" data-idea=idea.name() data-grasp=grasp.name()>
                <div class="arena" aria-hidden="true">{room}</div>
                <h3>{store.say(ideas::name(idea))}</h3>
                {is_known.then(|| view! { <p class="note">{store.say(ideas::explanation(idea))}</p> })}
                <p class="grasp">
                    {match grasp {
                        Grasp::Mastered => view! { <Picture class="sprite" symbol="medal-gold" /> }.into_any(),
                        _ => view! { <Finds count=finds /> }.into_any(),
                    }}
                    <span>{store.say(practice::grasp(grasp))}</span>
                    <Icon name="play" /> <ScreenReaderText text=store.say(practice::DRILL) />
                </p>
            </a>
        </li>
    })
}

/// It plays its solution, or under reduced motion shows it as a line.
#[component]
fn Example(level: Level) -> impl IntoView {
    let store = use_store();
    let (start, actions) = (
        level.board.start().clone(),
        level.solution.as_ref()?.to_vec(),
    );
    let still = move || {
        view! {
            <BoardView position=new_position(&start)><Trail class="advised" start actions /></BoardView>
        }
    };
    let room = move |is_still| match is_still {
        true => still.clone()().into_any(),
        false => Demo::of(level.clone())
            .map(|demo| view! { <DemoBoard demo /> })
            .into_any(),
    };
    Some(view! { <Keyed key=move || store.reduces_motion() children=room /> })
}

/// A dot for each find that mastery takes.
#[component]
pub fn Finds(count: usize) -> impl IntoView {
    let count = count.min(FINDS_TO_MASTER);
    let words = use_store().fill(practice::FINDS, &[&count, &FINDS_TO_MASTER]);
    let dots = (0..FINDS_TO_MASTER)
        .map(|dot| view! { <i class=if dot < count { "filled" } else { "" }></i> });
    view! { <span class="finds" role="img" aria-label=words>{dots.collect_view()}</span> }
}
